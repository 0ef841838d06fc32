"""Gives each of the resident's forks Django's test databases as they were made."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any

from _bugbait_postgres import Template, address_of

VENDORS = ("sqlite", "postgresql")
SIDE_FILES = ("-journal", "-wal", "-shm")


def made_by_django() -> tuple[list[tuple[Any, str]], bool]:
    """What the calling runner has set up, and whether it will keep that."""
    frame = sys._getframe()
    while frame:
        if frame.f_code.co_name == "run_tests" and frame.f_locals.get("old_config"):
            return [made[:2] for made in frame.f_locals["old_config"]], getattr(frame.f_locals.get("self"), "keepdb", True)
        frame = frame.f_back
    if "django.test.runner" not in sys.modules or not sys.modules["django.conf"].settings.configured:
        return [], True
    in_use = (one for one in sys.modules["django.db"].connections.all() if one.connection is not None)
    return [(one, one.settings_dict["NAME"]) for one in in_use], True


def is_for_tests(connection: Any, real_name: str) -> bool:
    """It has the name that Django gives a test database. Any other may be the user's own."""
    name = connection.settings_dict["NAME"]
    is_named_so = name == (connection.settings_dict["TEST"]["NAME"] or f"test_{real_name}")
    return is_named_so and os.path.realpath(name) != os.path.realpath(real_name or "")


class Databases:
    """A fork has its own copy of one in memory. One in a file or on a server is made anew for it."""

    def __init__(self, made: list[tuple[Any, str]], are_kept: bool) -> None:
        """`made` has each connection, with the name of the real database that it stands in for. No other is touched."""
        self.files: dict[str, bytes] = {}
        self.templates: list[Template] = []
        self.are_kept = are_kept
        self.obstacle: str | None = None
        served = {}
        for connection, real_name in made:
            name = connection.settings_dict["NAME"]
            if connection.vendor == "sqlite" and connection.is_in_memory_db():
                continue
            if connection.vendor not in VENDORS or not is_for_tests(connection, real_name):
                self.obstacle = "only a test database of its own, in SQLite or PostgreSQL, can be reset between trials."
                return
            connection.close()
            if connection.vendor == "postgresql":
                served[address_of(connection)] = connection
                continue
            with open(name, "rb") as file:
                self.files[os.path.realpath(name)] = file.read()
        try:
            for connection in served.values():
                self.templates.append(Template(connection, are_kept))
        except Exception as error:  # noqa: BLE001 - each driver has errors of its own.
            self.obstacle = f"its test database could not be copied: {str(error).splitlines()[0]}"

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

    def after_trial(self) -> None:
        self.put_away()
        for template in self.templates:
            template.renew()

    def hand_back(self) -> None:
        """For Django to take down."""
        self.restore()
        for template in self.templates:
            template.hand_back()
