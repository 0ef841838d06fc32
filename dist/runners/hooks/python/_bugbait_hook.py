"""Turns off coverage thresholds and snapshot updating, and leaves out the tests in BUGBAIT_WITHOUT.

Every Python below a step loads this, so it imports nothing, and waits for the tools to load.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = os.path.dirname(__file__)
# The options of pytest-cov, syrupy, pytest-snapshot and pytest-regressions.
OFF = {
    "cov_fail_under": 0,
    "update_snapshots": False,
    "snapshot_update": False,
    "force_regen": False,
    "regen_all": False,
}


def unwanted_tests() -> list[str]:
    import json

    names: list[str] = json.loads(os.environ.get("BUGBAIT_WITHOUT", "[]"))
    return names


class LeaveOut:
    def pytest_collection_modifyitems(self, config: Any, items: list[Any]) -> None:
        names = unwanted_tests()
        # As bugbait reads a name from pytest's summary.
        items[:] = [
            item
            for item in items
            if config.cwd_relative_nodeid(item.nodeid).split(" - ")[0][:300] not in names
        ]


def patch_pytest(module: Any) -> None:
    parse = module.Config.parse

    def parse_and_turn_off(config: Any, *args: Any, **kwargs: Any) -> None:
        parse(config, *args, **kwargs)
        for options in (config.option, config.known_args_namespace):
            for name, value in OFF.items():
                if hasattr(options, name):
                    setattr(options, name, value)
        if unwanted_tests():
            config.pluginmanager.register(LeaveOut())

    module.Config.parse = parse_and_turn_off


def patch_coverage(module: Any) -> None:
    module.should_fail_under = lambda *args, **kwargs: False


def patch_unittest(module: Any) -> None:
    run, names = module.TestCase.run, unwanted_tests()

    def run_if_wanted(test: Any, result: Any = None) -> Any:
        return result if str(test) in names else run(test, result)

    if names:
        module.TestCase.run = run_if_wanted


def patch_tox(_: Any) -> None:
    """tox keeps PYTHONPATH from its commands, so this folder alone is handed on."""
    import subprocess

    popen: Any = subprocess.Popen
    start = popen.__init__

    def start_with_hook(*args: Any, **kwargs: Any) -> None:
        env = kwargs.get("env")
        if env is not None:
            path = os.pathsep.join(filter(None, [HOME, env.get("PYTHONPATH")]))
            kwargs["env"] = {**env, "PYTHONPATH": path}
        start(*args, **kwargs)

    popen.__init__ = start_with_hook


PATCHES = {
    "_pytest.config": patch_pytest,
    "coverage.cmdline": patch_coverage,
    "unittest.case": patch_unittest,
    "tox": patch_tox,
}


class Finder:
    """Lets the other finders find a module, and patches it once it has run."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name not in PATCHES:
            return None
        others = [one for one in sys.meta_path if one is not self and hasattr(one, "find_spec")]
        spec: Any = next(filter(None, (one.find_spec(name, path, target) for one in others)), None)
        # A loader of any other kind may serve several modules.
        if spec and type(spec.loader).__name__ == "SourceFileLoader":
            execute = spec.loader.exec_module

            def execute_and_patch(module: Any) -> None:
                execute(module)
                PATCHES[name](module)

            spec.loader.exec_module = execute_and_patch
        return spec


def install() -> None:
    sys.path[:] = [entry for entry in sys.path if entry != HOME]
    sys.meta_path.insert(0, Finder())
    # A .pth file may have loaded one already, as coverage's does.
    for name, patch in PATCHES.items():
        if name in sys.modules:
            patch(sys.modules[name])
