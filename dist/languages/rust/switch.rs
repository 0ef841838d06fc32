// This is put after the last item of a switched file. See model/switch.ts. It must build in every
// edition, without unsafe code, and under whatever lints the crate denies.
#[allow(warnings, dead_code, unused_imports, unused_qualifications)]
mod HELPER {
    // The crate may be `no_std`, or have a `std` of its own.
    extern crate std as real;
    use self::real::cell::Cell;
    use self::real::io::Write;
    use self::real::prelude::v1::*;
    use self::real::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use self::real::{env, format as text, fs, process, sync::Once, thread};

    const FIRST: usize = FIRST_KEY;
    const COUNT: usize = KEY_COUNT;
    const OFF: AtomicBool = AtomicBool::new(false);
    const UNSEEN: Cell<bool> = Cell::new(false);
    static ON: [AtomicBool; COUNT] = [OFF; COUNT];
    static WATCHING: AtomicBool = OFF;
    static LOADED: Once = Once::new();
    // Each test has a thread of its own.
    self::real::thread_local! {
        static SEEN: [Cell<bool>; COUNT] = const { [UNSEEN; COUNT] };
        static BUSY: Cell<bool> = const { UNSEEN };
    }

    fn need<T, E>(result: Result<T, E>) -> T {
        result.unwrap_or_else(|_| process::exit(97))
    }

    fn path(name: &str) -> String {
        let slot = env::var("BUGBAIT_SLOT").unwrap_or_else(|_| String::from("0"));
        text!("{}/{}/{}", FOLDER, slot, name)
    }

    fn load() {
        for word in need(fs::read_to_string(path("active"))).split(' ') {
            if word == "watch" {
                WATCHING.store(true, Relaxed);
            }
            if let Some(switch) = word.parse().ok().and_then(|key: usize| ON.get(key.wrapping_sub(FIRST))) {
                switch.store(true, Relaxed);
            }
        }
    }

    fn running_test() -> String {
        let path = need(env::current_exe());
        let program = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or("");
        // A switch cannot undo what a build script or a macro has built, so such code gets none.
        if program == "rustc" || program == "rustdoc" || program.replace('_', "-").starts_with("build-script-") {
            process::exit(97);
        }
        let file = match program.rsplit_once('-') {
            Some((file, hash)) if hash.len() == 16 && hash.chars().all(|c| c.is_ascii_hexdigit()) => file,
            _ if program == "rust_out" => return String::from("doc-tests"),
            _ => return String::new(),
        };
        let is_path = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_:#".contains(c));
        match thread::current().name() {
            Some(name) if name != "main" && is_path(name) => text!("{}::{}", file, name),
            _ => String::from(file),
        }
    }

    #[cold]
    fn log(kind: char, key: usize) {
        // Logging may call an allocator that has switches.
        if BUSY.with(|busy| busy.replace(true)) {
            return;
        }
        SEEN.with(|seen| seen[key - FIRST].set(true));
        LOADED.call_once(load);
        let line = text!("{} {} {}\n", kind, key, running_test());
        need(need(fs::OpenOptions::new().append(true).open(path("log"))).write_all(line.as_bytes()));
        BUSY.with(|busy| busy.set(false));
    }

    pub(super) fn site(key: usize) {
        if !SEEN.with(|seen| seen[key - FIRST].get()) {
            log('r', key);
        }
    }

    // Only after `site`, which loads the switches.
    pub(super) fn on(key: usize) -> bool {
        ON[key - FIRST].load(Relaxed)
    }

    pub(super) fn truth(when_true: usize, when_false: usize, value: bool) -> bool {
        let key = if value { when_true } else { when_false };
        if key != 0 && WATCHING.load(Relaxed) && !SEEN.with(|seen| seen[key - FIRST].get()) {
            log('d', key);
        }
        value
    }
}
