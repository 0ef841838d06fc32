"""Makes pytest-django's test databases once, before the forks. PYTEST_DONT_REWRITE"""

from __future__ import annotations

import sys

import pytest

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


def are_in_memory() -> bool:
    """Then each fork has its own copy."""
    connections = sys.modules["django.db"].connections.all()
    return all(one.vendor == "sqlite" and one.creation.is_in_memory_db(one.creation._get_test_db_name()) for one in connections)


def make_databases(session: pytest.Session) -> bool:
    """Tells whether this process is still fit to be forked."""
    if "pytest_django" not in sys.modules or "django.db" not in sys.modules:
        return True
    item = next((one for one in session.items if hasattr(one, "_request")), None)
    try:
        if not (item and sys.modules["django.conf"].settings.configured and is_as_shipped(session) and are_in_memory()):
            return True
    except (AttributeError, TypeError):
        # A version with other internals: each fork makes its own.
        return True
    try:
        session._setupstate.stack[session] = ([session.teardown], None)
        item._request.getfixturevalue("django_db_setup")
        item._initrequest()
    except Exception:  # noqa: BLE001 - each fresh process meets it again, and reports it.
        return False
    return True
