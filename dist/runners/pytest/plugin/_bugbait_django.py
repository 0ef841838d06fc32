"""Makes pytest-django's test databases once, before the forks. PYTEST_DONT_REWRITE"""

from __future__ import annotations

import sys
from typing import Any

import pytest
from _bugbait_databases import VENDORS, Databases

# Their fixtures, which come unasked, choose no database.
SHIPPED = ("pytest_django.", "pytest_asyncio.", "_pytest.", "faker.")
SET_UP = (
    "django_db_setup",
    "django_db_blocker",
    "django_db_use_migrations",
    "django_db_keepdb",
    "django_db_createdb",
    "django_db_modify_db_settings",
    "django_test_environment",
)


def is_as_shipped(session: pytest.Session) -> bool:
    """A fixture of the project's may choose other databases, or have to come before them."""
    manager = session._fixturemanager
    for node in {item.parent for item in session.items}:
        if not manager.getfixturedefs("django_db_setup", node):
            return False
        for name in (*SET_UP, *manager._getautousenames(node)):
            for fixture in manager.getfixturedefs(name, node) or ():
                is_own = not getattr(fixture.func, "__module__", "").startswith(SHIPPED)
                if is_own and (name in SET_UP or fixture.scope == "session"):
                    return False
    return True


class Unblocked(Databases):
    """pytest-django refuses any connection outside a test."""

    def __init__(self, blocker: Any, made: list[tuple[Any, str]], are_kept: bool) -> None:
        self.unblocked = blocker.unblock
        with self.unblocked():
            super().__init__(made, are_kept)

    def after_trial(self) -> None:
        with self.unblocked():
            super().after_trial()

    def hand_back(self) -> None:
        with self.unblocked():
            super().hand_back()


def make_databases(session: pytest.Session) -> Databases | None:
    """Nothing if this process is no longer fit to be forked. With none made, each fork makes its own."""
    none_made = Databases([], are_kept=True)
    if "pytest_django" not in sys.modules or "django.db" not in sys.modules:
        return none_made
    item = next((one for one in session.items if hasattr(one, "_request")), None)
    try:
        if not (item and sys.modules["django.conf"].settings.configured and is_as_shipped(session)):
            return none_made
    except (AttributeError, TypeError):
        # A version with other internals.
        return none_made
    real = [(one, one.settings_dict["NAME"]) for one in sys.modules["django.db"].connections.all()]
    if not all(one.vendor in VENDORS for one, _ in real):
        return none_made
    try:
        session._setupstate.stack[session] = ([session.teardown], None)
        _, blocker, keeps = map(item._request.getfixturevalue, ("django_db_setup", "django_db_blocker", "django_db_keepdb"))
        item._initrequest()
    except Exception:  # noqa: BLE001 - each fresh process meets it again, and reports it.
        return None
    # A mirror takes the name of another database: the real one, if no test uses that.
    own = [(one, name) for one, name in real if not one.settings_dict["TEST"]["MIRROR"]]
    made = [(one, name) for one, name in own if one.settings_dict["NAME"] != name or one.connection is not None]
    return Unblocked(blocker, made, keeps)
