// This is put after the last item of a switched file. See model/switch.ts. It must build in every
// edition, without unsafe code, and under whatever lints the crate denies. Tests count allocations,
// so it uses buffers on the stack. Only a slot's variable, and a system without /proc, cost one.
#[allow(warnings, dead_code, unused_imports, unused_qualifications)]
mod HELPER {
    // The crate may be `no_std`, or have a `std` of its own.
    extern crate std as real;
    use self::real::cell::Cell;
    use self::real::io::{Read, Write};
    use self::real::prelude::v1::*;
    use self::real::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
    use self::real::{env, fmt, format_args as spell, fs, process, str as text, sync::Once, thread, time, write as put};

    const FIRST: usize = FIRST_KEY;
    const COUNT: usize = KEY_COUNT;
    const LOAD: usize = LOAD_KEY;
    const ROOM: usize = 2048;
    const OFF: AtomicBool = AtomicBool::new(false);
    const UNSEEN: Cell<bool> = Cell::new(false);
    static ON: [AtomicBool; COUNT] = [OFF; COUNT];
    static WATCHING: AtomicBool = OFF;
    static HITS: AtomicUsize = AtomicUsize::new(0);
    static LOADED: Once = Once::new();
    // Each test has a thread of its own.
    self::real::thread_local! {
        static SEEN: [Cell<bool>; COUNT] = const { [UNSEEN; COUNT] };
        static BUSY: Cell<bool> = const { UNSEEN };
    }

    fn need<T, E>(result: Result<T, E>) -> T {
        result.unwrap_or_else(|_| process::exit(97))
    }

    fn path_of<'a>(name: impl fmt::Display, room: &'a mut [u8; ROOM]) -> &'a str {
        let slot = env::var("BUGBAIT_SLOT");
        let mut rest = &mut room[..];
        need(put!(rest, "{}/{}/{}", FOLDER, slot.as_ref().map_or("0", |slot| &slot[..]), name));
        let size = ROOM - rest.len();
        need(text::from_utf8(&room[..size]))
    }

    fn open(name: &str, options: &fs::OpenOptions) -> fs::File {
        need(options.open(path_of(name, &mut [0; ROOM])))
    }

    // Lets the engine see how this process was started, if it asks.
    fn wait() {
        let (mut room, pid) = ([0; ROOM], process::id());
        if fs::create_dir(path_of(spell!("waiting/{}", pid), &mut room)).is_err() {
            return;
        }
        let seen = path_of(spell!("waiting/{}/seen", pid), &mut room);
        for _ in (0..2000).take_while(|_| fs::metadata(seen).is_err()) {
            thread::sleep(time::Duration::from_millis(1));
        }
    }

    fn load() {
        let mut file = open("active", fs::OpenOptions::new().read(true));
        let (mut chunk, mut key) = ([0u8; ROOM], 0usize);
        loop {
            let size = need(file.read(&mut chunk));
            for &byte in if size == 0 { &b" "[..] } else { &chunk[..size] } {
                if byte.is_ascii_digit() {
                    key = key * 10 + usize::from(byte - b'0');
                    continue;
                }
                if byte == b'w' {
                    WATCHING.store(true, Relaxed);
                }
                if let Some(switch) = ON.get(key.wrapping_sub(FIRST)) {
                    switch.store(true, Relaxed);
                }
                key = 0;
            }
            if size == 0 {
                break;
            }
        }
        write_line('r', LOAD);
        if WATCHING.load(Relaxed) {
            wait();
        }
    }

    fn program(room: &mut [u8; ROOM]) -> &str {
        if fs::File::open("/proc/self/cmdline").and_then(|mut file| file.read(room)).is_err() {
            need(put!(&mut room[..], "{}", need(env::current_exe()).display()));
        }
        let path = room.split(|&byte| byte == 0).next().unwrap_or(&[]);
        let name = path.rsplit(|&byte| byte == b'/' || byte == b'\\').next().unwrap_or(&[]);
        text::from_utf8(name).unwrap_or("").trim_end_matches(".exe")
    }

    fn write_line(kind: char, number: usize) {
        let (mut room, mut line) = ([0; ROOM], [0; ROOM]);
        let program = program(&mut room);
        let mut rest = &mut line[..];
        // A switch cannot undo what a build script or a macro has built, so such a site gets none.
        let builds = ["rustc", "rustdoc", "clippy-driver", "build-script-", "build_script_"];
        if kind == 'r' && builds.iter().any(|name| program == *name || (name.ends_with(&['-', '_'][..]) && program.starts_with(name))) {
            // Only some runs build, and loads are compared.
            if number == LOAD {
                return;
            }
            need(put!(rest, "t {} \n", number));
        }
        need(put!(rest, "{} {} ", kind, number));
        match program.rsplit_once('-') {
            Some((file, hash)) if hash.len() == 16 && hash.chars().all(|c| c.is_ascii_hexdigit()) => {
                let is_path = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_:#".contains(c));
                need(match thread::current().name() {
                    Some(name) if name != "main" && is_path(name) => put!(rest, "{}::{}", file, name),
                    _ => put!(rest, "{}", file),
                })
            }
            _ if program == "rust_out" => need(put!(rest, "doc-tests")),
            _ => {}
        }
        need(put!(rest, "\n"));
        let size = ROOM - rest.len();
        need(open("log", fs::OpenOptions::new().append(true)).write_all(&line[..size]));
    }

    #[cold]
    #[inline(never)]
    fn log(kind: char, number: usize) {
        // Logging may call an allocator that has switches.
        if BUSY.with(|busy| busy.replace(true)) {
            return;
        }
        if kind != 'c' {
            SEEN.with(|seen| seen[number - FIRST].set(true));
        }
        LOADED.call_once(load);
        write_line(kind, number);
        BUSY.with(|busy| busy.set(false));
    }

    pub(super) fn site(key: usize) {
        if !SEEN.with(|seen| seen[key - FIRST].get()) {
            log('r', key);
        }
        // Threads may lose each other's hits, which is cheaper than a locked addition.
        let hits = HITS.load(Relaxed).wrapping_add(1);
        HITS.store(hits, Relaxed);
        if hits & hits.wrapping_sub(1) == 0 && hits >= 1024 {
            log('c', hits);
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
