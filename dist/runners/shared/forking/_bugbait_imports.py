"""Libraries that tests import only as they run, as Django's are, would be loaded anew by each fork."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

STANDARD = os.path.dirname(os.__file__)
# A pipe holds this much without a reader.
MOST_BYTES = 60_000
read, write = os.read, os.write


def is_library(names: dict[str, object]) -> bool:
    file = names.get("__file__")
    return isinstance(file, str) and ("site-packages" in file or "dist-packages" in file or file.startswith(STANDARD))


class Imports:
    """A fork tells what it has loaded, and its parent loads what two have told."""

    def __init__(self) -> None:
        self.notes, self.pen = os.pipe()
        os.set_blocking(self.notes, False)
        os.set_blocking(self.pen, False)
        self.known = set(sys.modules)
        self.told: set[str] = set()

    def news(self) -> list[str]:
        if sys.modules.keys() <= self.known:
            return []
        # Not `vars`, which would wake a lazy module.
        loaded = {name: object.__getattribute__(one, "__dict__") for name, one in list(sys.modules.items()) if isinstance(one, type(sys))}
        # The project may be installed among the libraries.
        switched = {name.partition(".")[0] for name, names in loaded.items() if any(str(key).startswith("__bugbait_") for key in names)}
        return [name for name, names in loaded.items() if name not in self.known and is_library(names) and name.partition(".")[0] not in switched]

    def tell(self, names: list[str]) -> None:
        with suppress(OSError):
            write(self.pen, "".join(f"{name} " for name in names).encode()[:MOST_BYTES].rpartition(b" ")[0] + b" ")

    def catch_up(self) -> None:
        try:
            names = read(self.notes, 1 << 16).decode(errors="replace").split()
        except BlockingIOError:
            return
        for name in names:
            if name in self.told:
                self.known.add(name)
                # The fork that needs it will meet the same error.
                with suppress(Exception, SystemExit):
                    __import__(name)
        self.told.update(names)
        self.known.update(sys.modules)
