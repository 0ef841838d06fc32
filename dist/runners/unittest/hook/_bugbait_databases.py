"""Gives each of the resident's forks Django's test databases as they were made."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any


def made_by_django() -> tuple[list[tuple[Any, str, bool]], bool]:
    """What the calling runner has set up, and whether it will keep that. No other database is touched."""
    frame = sys._getframe()
    while frame:
        if frame.f_code.co_name == "run_tests" and "old_config" in frame.f_locals:
            return frame.f_locals["old_config"] or [], getattr(frame.f_locals.get("self"), "keepdb", True)
        frame = frame.f_back
    return [], True

SIDE_FILES = ("-journal", "-wal", "-shm")


class Databases:
    """A fork has its own copy of one in memory. One in a file is written anew for it."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.obstacle: str | None = None
        made, self.are_kept = made_by_django()
        if not made and "django.test.runner" in sys.modules:
            made = [(one, one.settings_dict["NAME"], False) for one in self.in_use()]
        for connection, real_name, _ in made:
            name = connection.settings_dict["NAME"]
            if connection.vendor == "sqlite" and connection.is_in_memory_db():
                continue
            if connection.vendor != "sqlite" or os.path.realpath(name) == os.path.realpath(real_name):
                self.obstacle = "only a test database of its own in SQLite can be reset between trials."
                return
            connection.close()
            with open(name, "rb") as file:
                self.files[os.path.realpath(name)] = file.read()

    @staticmethod
    def in_use() -> list[Any]:
        if not sys.modules["django.conf"].settings.configured:
            return []
        return [one for one in sys.modules["django.db"].connections.all() if one.connection is not None]

    def remove(self, suffixes: tuple[str, ...] = ("", *SIDE_FILES)) -> None:
        for name in self.files:
            for suffix in suffixes:
                with suppress(FileNotFoundError):
                    os.remove(name + suffix)

    def restore(self) -> None:
        """In place, so that a kept database is never absent, and keeps its mode."""
        self.remove(SIDE_FILES)
        for name, content in self.files.items():
            with open(os.open(name, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
                file.write(content)
                file.truncate()

    def put_away(self) -> None:
        """Between trials a new process may run, and would ask what to do with a database that it finds."""
        if self.are_kept:
            self.restore()
        else:
            self.remove()
