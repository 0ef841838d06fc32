"""Runs, in a namespace of its own, at the top of a file that has probes or traps."""

# Its own copy, since tests mock builtins.
__builtins__ = {**__builtins__}


def install(scope: "dict[str, object]", name: str, folder: "bytes | None") -> None:
    """Defines the file's helper: a probe that writes to `folder`, or a trap if there is none."""
    # Tests watch imports and mock `os`, so this takes what the import system already holds.
    bootstrap = __builtins__["__spec__"].__init__.__globals__
    modules = bootstrap["sys"].modules
    system = modules.get("posix") or modules["nt"]
    create, close, leave = system.open, system.close, system._exit
    flags = system.O_WRONLY | system.O_CREAT
    seen: set[int] = set()

    def probe(key: int) -> None:
        if key in seen:
            return
        if folder is None:
            leave(97)
        try:
            close(create(b"%s/%d" % (folder, key), flags, 0o666))
        except Exception:  # noqa: BLE001, S110 - a probe that cannot write stays silent
            pass
        seen.add(key)

    scope[name] = probe
