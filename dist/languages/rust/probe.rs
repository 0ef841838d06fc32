// This is put, as one line, before the first item of a file with probes or traps. Unlike a
// function, a macro is in scope in the file's inline modules. A trap has no path to create.
#[allow(unused_macros)]
macro_rules! HELPER {
    ($key:tt) => {{
        // The crate may be `no_std`, or have a `std` of its own.
        extern crate std as HELPER_std;
        static SEEN: HELPER_std::sync::atomic::AtomicBool =
            HELPER_std::sync::atomic::AtomicBool::new(false);
        if IS_TRAP {
            HELPER_std::process::exit(97);
        }
        if !SEEN.load(HELPER_std::sync::atomic::Ordering::Relaxed) {
            // First, since creating a file may call an allocator that has probes.
            SEEN.store(true, HELPER_std::sync::atomic::Ordering::Relaxed);
            let _ = HELPER_std::fs::File::create(HELPER_std::concat!(FOLDER, "/", $key)).is_ok();
        }
    }};
}
