"""Runs, in a namespace of its own, at the top of a switched file. See model/switch.ts."""

# Tests watch imports and mock `os`, so this takes what the import system already holds.
sys = globals()["__builtins__"]["__spec__"].__init__.__globals__["sys"]
system = sys.modules.get("posix") or sys.modules["nt"]
open_file, read, write, close, leave = system.open, system.read, system.write, system.close, system._exit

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

# Turns of one entry to a loop: with its two sides getting no closer, or with nothing to measure.
TURNS_WITHOUT_PROGRESS = 300_000
TURNS_UNMEASURED = 5_000_000
# Unmutated code that comes within this factor of them makes such counts mean nothing.
MARGIN = 100


class EndlessLoop(BaseException):
    """Passes through `except Exception`."""


def differs(original: object, operation: int, left: object, right: object) -> bool:
    try:
        other = OPERATIONS[operation](left, right)
    except (ArithmeticError, TypeError):
        return True
    # The text tells 0.0 from -0.0.
    return type(other) is not type(original) or other != original or (not other and repr(other) != repr(original))


def make_board(folder: bytes) -> object:
    """The function that sites call. Its attributes are the rest of what a switched file uses."""
    environment = sys.modules["os"].environ._data
    as_key = str if system.__name__ == "nt" else str.encode
    # Both hold `NAME (phase)`. Applications look for pytest's, so other runners' hooks set ours.
    current_test = as_key("BUGBAIT_TEST" if as_key("BUGBAIT_TEST") in environment else "PYTEST_CURRENT_TEST")
    worker = environment.get(as_key("BUGBAIT_SLOT"), b"0")
    slot = b"%s/%s/" % (folder, worker if isinstance(worker, bytes) else worker.encode())
    running = environment.get
    # For each key, the test in which it was last logged.
    ran: dict[int, object] = {}
    settled: dict[int, object] = {}
    doubted: dict[int, object] = {}
    loops: dict[int, list] = {}
    on: set[int] = set()
    watching = impatient = False

    def log(kind: bytes, key: int) -> None:
        test = running(current_test, b"")
        name = (test if isinstance(test, bytes) else test.encode()).rpartition(b" (")[0]
        try:
            file = open_file(slot + b"log", system.O_WRONLY | system.O_APPEND | getattr(system, "O_BINARY", 0))
            write(file, b"%s %d %s\n" % (kind, key, name.replace(b"\n", b" ")))
            close(file)
        except OSError:
            leave(97)

    def reload() -> None:
        nonlocal watching, impatient
        try:
            file = open_file(slot + b"active", system.O_RDONLY)
            words = read(file, 1 << 20).split()
            close(file)
        except OSError:
            leave(97)
        for known in (ran, settled, doubted, on):
            known.clear()
        on.update(int(word) for word in words if word.isdigit())
        watching, impatient = b"watch" in words, b"impatient" in words

    def site(key: int) -> None:
        test = running(current_test, 0)
        if ran.get(key) != test:
            ran[key] = test
            log(b"r", key)

    def note(key: int, value: object) -> object:
        if watching and key:
            test = running(current_test, 0)
            if settled.get(key) != test:
                settled[key] = test
                log(b"d", key)
        return value

    def value(key: int, given: object) -> object:
        return None if given is None else note(key, given)

    def compare(left: object, operation: int, right: object, loop: int, alternatives: tuple) -> object:
        if loop and type(left) in NUMBERS and type(right) in NUMBERS:
            state, gap = loops[loop], abs(left - right)
            # Any step closer counts, since a work list grows and shrinks.
            if state[1] is None or gap < state[1]:
                state[0] = 0
            state[1] = gap
        if not watching:
            return OPERATIONS[operation](left, right)
        plain = COMPARABLE if operation < FIRST_ARITHMETIC else NUMBERS
        known = type(left) in plain and type(right) in plain
        try:
            result = OPERATIONS[operation](left, right)
        except BaseException:
            known = False
            raise
        finally:
            test = running(current_test, 0)
            for key, other, other_left, other_right in alternatives:
                if not known:
                    if doubted.get(key) != test:
                        doubted[key] = test
                        log(b"u", key)
                elif settled.get(key) != test and differs(
                    result, other, left if other_left is None else other_left, right if other_right is None else other_right
                ):
                    note(key, None)
        return result

    def enter(loop: int) -> None:
        # Turns since the last progress, the last gap, and turns in all.
        loops[loop] = [0, None, 0]

    def turn(loop: int) -> None:
        state = loops[loop]
        state[0] += 1
        state[2] += 1
        most = TURNS_UNMEASURED if state[1] is None else TURNS_WITHOUT_PROGRESS
        if impatient and state[0] == most:
            log(b"e", loop)
            raise EndlessLoop
        if watching and (state[0] == most // MARGIN or state[2] == TURNS_UNMEASURED // MARGIN):
            log(b"e", loop)

    reload()
    site.__dict__.update(on=on, reload=reload, note=note, value=value, compare=compare, enter=enter, turn=turn)
    return site


def install(scope: "dict[str, object]", name: str, folder: bytes) -> None:
    """All files share one board, which a resident finds as `sys._bugbait`."""
    if getattr(sys, "_bugbait_folder", None) != folder:
        sys._bugbait, sys._bugbait_folder = make_board(folder), folder
    scope[name] = sys._bugbait
