"""A PostgreSQL test database that Django has made, as the template of a new one for each trial."""

from __future__ import annotations

import os
import sys
from binascii import crc32
from typing import Any

# A longer name is cut at 63 bytes, and would lose our ending.
LONGEST_STEM = 40


def address_of(connection: Any) -> tuple[object, ...]:
    return (connection.vendor, *(connection.settings_dict[key] for key in ("HOST", "PORT", "NAME")))


def stem_of(name: str) -> str:
    whole = name.encode()
    # Long names may differ only at the end.
    short = name if len(whole) <= LONGEST_STEM else f"{whole[:LONGEST_STEM - 8].decode(errors='ignore')}{crc32(whole):08x}"
    return f"{short}_bugbait{os.environ.get('BUGBAIT_WORKER', '')}"


class Template:
    """It only ever drops databases whose names end in ours. Those that a killed run left go at the next start."""

    def __init__(self, connection: Any, is_kept: bool) -> None:
        self.connection = connection
        every = sys.modules["django.db"].connections
        # A mirror may reach it by another host.
        followed = {one: every[one.settings_dict["TEST"]["MIRROR"] or one.alias] for one in every.all()}
        self.users = [one for one in followed if address_of(followed[one]) == address_of(connection)]
        self.source: str = connection.settings_dict["NAME"]
        stem = stem_of(self.source)
        self.copy = f"{stem}_trial"
        for one in self.users:
            one.close()
        self.renew()
        if not is_kept:
            # Between trials a new process may run, and would ask what to do with a database that it finds.
            self.execute("DROP DATABASE IF EXISTS %s", stem)
            self.execute("ALTER DATABASE %s RENAME TO %s", self.source, stem)
            self.source = stem
        self.point_at(self.copy)

    def execute(self, statement: str, *names: str) -> None:
        with self.connection._nodb_cursor() as cursor:
            cursor.execute(statement % tuple(map(self.connection.ops.quote_name, names)))

    def point_at(self, name: str) -> None:
        for one in self.users:
            one.settings_dict["NAME"] = name

    def drop(self) -> None:
        # The query of a trial that was ended may still be running.
        self.execute("DROP DATABASE IF EXISTS %s WITH (FORCE)", self.copy)

    def renew(self) -> None:
        self.drop()
        self.execute("CREATE DATABASE %s TEMPLATE %s", self.copy, self.source)

    def hand_back(self) -> None:
        """Django then drops the template, or keeps it."""
        self.point_at(self.source)
        self.drop()
