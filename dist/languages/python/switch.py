"""Runs, in a namespace of its own, at the top of a switched file. See model/switch.ts."""

# Its own copy, since tests mock builtins.
__builtins__ = {**__builtins__}
# Tests watch imports and mock `os`, so this takes what the import system already holds.
sys = __builtins__["__spec__"].__init__.__globals__["sys"]
system = sys.modules.get("posix") or sys.modules["nt"]
open_file, read, write, close, leave = system.open, system.read, system.write, system.close, system._exit
frame_at = sys._getframe
BINARY = getattr(system, "O_BINARY", 0)

OPERATIONS = (
    lambda a, b: a < b,
    lambda a, b: a <= b,
    lambda a, b: a > b,
    lambda a, b: a >= b,
    lambda a, b: a == b,
    lambda a, b: a != b,
    lambda a, b: a + b,
    lambda a, b: a - b,
    lambda a, b: a * b,
    lambda a, b: a / b,
)
FIRST_ARITHMETIC = 6
NUMBERS = frozenset((int, float, bool))
COMPARABLE = NUMBERS | {str, bytes, type(None)}
FIRST_COUNT = 1024
NOT_PLAIN = object()
FULL_RECORD = 1 << 22
# The attribute of `sys` that names the running test once more, since a test may clear its environment.
KEPT_TEST = "_bugbait_test"


def is_among(value: object, kinds: frozenset) -> bool:
    # A metaclass may make its classes unhashable.
    return type(type(value)) is type and type(value) in kinds


def differs(original: object, operation: int, left: object, right: object) -> bool:
    try:
        other = OPERATIONS[operation](left, right)
    except (ArithmeticError, TypeError):
        return True
    # The text tells 0.0 from -0.0.
    return type(other) is not type(original) or other != original or (not other and repr(other) != repr(original))


def read_all(path: bytes) -> bytes:
    file, content = open_file(path, system.O_RDONLY), b""
    while more := read(file, 1 << 16):
        content += more
    close(file)
    return content


def starts_below(top: int) -> "list[tuple[int, bytes, bytes, bytes]]":
    pid, starts = system.getpid(), []
    if sys.platform != "linux":
        os = sys.modules["os"]
        words = "\0".join([sys.executable, *sys.orig_argv[1:]])
        variables = "\0".join(map("=".join, os.environ.items()))
        return [(pid, os.getcwdb(), os.fsencode(words), os.fsencode(variables))]
    while pid > 1 and pid != top:
        at = b"/proc/%d/" % pid
        starts.append((pid, system.readlink(at + b"cwd"), read_all(at + b"cmdline"), read_all(at + b"environ")))
        pid = int(read_all(at + b"stat").rpartition(b")")[2].split()[1])
    return starts if pid == top else []


def record(path: bytes) -> None:
    """Tells how this process was started, if that is asked. No test may fail for it."""
    try:
        file = open_file(path, system.O_RDWR | system.O_APPEND | BINARY)
    except OSError:
        return
    try:
        if system.fstat(file).st_size < FULL_RECORD:
            starts = starts_below(int(read(file, 20).split()[0]))
            fields = (":".join([str(pid), *(part.hex() for part in parts)]) for pid, *parts in starts)
            write(file, " ".join(fields).encode() + b"\n")
    except Exception:  # noqa: BLE001
        write(file, b"\n")
    close(file)


def follow_pytest(environment: dict, variable: object) -> None:
    """Copies the variable whenever pytest sets or removes it. No plugin of ours is in a run of the whole command."""
    runner = sys.modules.get("_pytest.runner")
    update = getattr(runner, "_update_current_test_var", None)
    if not update:
        return

    def update_and_keep(*args: object, **named: object) -> None:
        update(*args, **named)
        sys.__dict__[KEPT_TEST] = environment.get(variable, 0)

    runner._update_current_test_var = update_and_keep
    sys.__dict__.setdefault(KEPT_TEST, environment.get(variable, 0))


def make_board(folder: bytes) -> object:
    """The function that sites call. Its attributes are the rest of what a switched file uses."""
    # What the real `os.environ` writes to, whatever a test has put in its place. Windows makes a copy.
    environment = system.environ
    if system.__name__ == "nt":
        environment = getattr(sys.modules["os"].environ, "_data", environment)
    as_key = str if system.__name__ == "nt" else str.encode
    # Both hold `NAME (phase)`. Applications look for pytest's, so other runners' hooks set ours.
    current_test = as_key("BUGBAIT_TEST" if as_key("BUGBAIT_TEST") in environment else "PYTEST_CURRENT_TEST")
    worker = environment.get(as_key("BUGBAIT_SLOT"), b"0")
    slot = b"%s/%s/" % (folder, worker if isinstance(worker, bytes) else worker.encode())
    running, kept = environment.get, sys.__dict__.get
    # For each key, the test in which it was last logged.
    ran: dict[int, object] = {}
    settled: dict[int, object] = {}
    doubted: dict[int, object] = {}
    # Left operands that wait for their right ones, by operation and frame: calls and threads interleave.
    waiting: dict[tuple[int, int], object] = {}
    compiled: dict[bytes, object] = {}
    on: set[int] = set()
    watching = False
    hits = next_count = 0

    def log(kind: bytes, key: int) -> None:
        test = running(current_test) or kept(KEPT_TEST) or b""
        name = (test if isinstance(test, bytes) else test.encode(errors="replace")).rpartition(b" (")[0]
        try:
            file = open_file(slot + b"log", system.O_WRONLY | system.O_APPEND | BINARY)
            write(file, b"%s %d %s\n" % (kind, key, name.replace(b"\n", b" ")))
            close(file)
        except OSError:
            leave(97)

    def read_active() -> bytes:
        try:
            file = open_file(slot + b"active", system.O_RDONLY)
            content = read(file, 1 << 20)
            close(file)
        except OSError:
            leave(97)
        return content

    def reload() -> None:
        nonlocal watching, hits, next_count
        words = read_active().split()
        for known in (ran, settled, doubted, waiting, on):
            known.clear()
        on.update(int(word) for word in words if word.isdigit())
        watching, hits, next_count = b"watch" in words, 0, FIRST_COUNT

    def site(key: int) -> None:
        nonlocal hits, next_count
        hits += 1
        if hits >= next_count:
            next_count *= 2
            log(b"c", next_count // 2)
        test = running(current_test) or kept(KEPT_TEST, 0)
        if ran.get(key) != test:
            ran[key] = test
            log(b"r", key)

    def note(key: int, value: object) -> object:
        if watching and key:
            test = running(current_test) or kept(KEPT_TEST, 0)
            if settled.get(key) != test:
                settled[key] = test
                log(b"d", key)
        return value

    def value(key: int, given: object) -> object:
        return None if given is None else note(key, given)

    # The site applies its operator itself, since an overloaded one may look at its caller.
    def left(key: int, operand: object) -> object:
        if watching and is_among(operand, COMPARABLE):
            waiting[key, id(frame_at(1))] = operand
        elif waiting:
            waiting.pop((key, id(frame_at(1))), None)
        return operand

    def right(operand: object, operation: int, alternatives: tuple) -> object:
        if watching:
            compare(waiting.pop((alternatives[0][0], id(frame_at(1))), NOT_PLAIN), operation, operand, alternatives)
        return operand

    def compare(first: object, operation: int, second: object, alternatives: tuple) -> None:
        plain = COMPARABLE if operation < FIRST_ARITHMETIC else NUMBERS
        known = is_among(first, plain) and is_among(second, plain)
        try:
            result = known and OPERATIONS[operation](first, second)
        except (ArithmeticError, TypeError):
            known = False
        test = running(current_test) or kept(KEPT_TEST, 0)
        for key, other, other_first, other_second in alternatives:
            if not known:
                if doubted.get(key) != test:
                    doubted[key] = test
                    log(b"u", key)
            elif settled.get(key) != test and differs(
                result, other, first if other_first is None else other_first, second if other_second is None else other_second
            ):
                note(key, None)

    def code(variant: bytes) -> object:
        if variant not in compiled:
            compiled[variant] = compile(variant, frame_at(1).f_code.co_filename, "eval")
        return compiled[variant]

    reload()
    follow_pytest(environment, current_test)
    if watching:
        record(slot + b"record")
    site.__dict__.update(on=on, note=note, value=value, left=left, right=right, code=code, eval=eval)
    site.__dict__.update(reload=reload, read_active=read_active, active=slot + b"active")
    return site


def install(scope: "dict[str, object]", name: str, folder: bytes) -> None:
    """All files share one board, which a resident finds as `sys._bugbait`."""
    if getattr(sys, "_bugbait_folder", None) != folder:
        sys._bugbait, sys._bugbait_folder = make_board(folder), folder
    scope[name] = sys._bugbait
