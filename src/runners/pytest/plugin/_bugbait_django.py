"""Makes pytest-django's test databases once, before the forks. PYTEST_DONT_REWRITE"""

from __future__ import annotations

import sys

import pytest


def is_as_shipped(session: pytest.Session) -> bool:
    """A fixture of the project's may choose other databases, or have to come before them."""
    manager = session._fixturemanager
    automatic = {name for parent in {item.parent for item in session.items} for name in manager._getautousenames(parent)}
    return all(
        getattr(fixture.func, "__module__", "").startswith(("pytest_django.", "pytest_asyncio.", "_pytest."))
        for name, fixtures in manager._arg2fixturedefs.items()
        for fixture in fixtures
        if name.startswith("django_db_") or (fixture.scope == "session" and name in automatic)
    )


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
