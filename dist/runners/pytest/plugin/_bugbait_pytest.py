"""Makes the user's own call of pytest run a few of its tests. PYTEST_DONT_REWRITE"""

from __future__ import annotations

import atexit
import json
import os
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import _bugbait_forks as forks
import pytest

# Python 3.8 could not evaluate this.
if TYPE_CHECKING:
    from collections.abc import Generator

    Wrapper = Generator[None, Any, None]

# What only reports, by plugin. The plugins stay, as others ask for them.
REPORTING = {
    "terminalreporter": ("runtest_logstart", "runtest_logreport", "runtest_logfinish", "sessionfinish"),
    "lfplugin": ("runtest_logreport", "sessionfinish"),
    "nfplugin": ("sessionfinish",),
    "assertion": ("assertrepr_compare",),
}


def take_back(variable: str, separator: str, addition: str) -> None:
    """Tests and their subprocesses must find the environment as the user gave it."""
    rest = [part for part in os.environ.pop(variable, "").split(separator) if part != addition]
    if any(rest):
        os.environ[variable] = separator.join(rest)


def file_of(test: str) -> str:
    return test.partition("::")[0]


def silence(config: pytest.Config) -> None:
    for name, hooks in REPORTING.items():
        plugin = config.pluginmanager.get_plugin(name)
        for hook in hooks:
            for one in getattr(config.hook, f"pytest_{hook}").get_hookimpls():
                if one.plugin is plugin:
                    wraps = one.hookwrapper or getattr(one, "wrapper", False)
                    one.function = pass_through if wraps else lambda *_: None


def pass_through(*_: object) -> Generator[None, Any, Any]:
    return (yield)


def without_source(excinfo: pytest.ExceptionInfo[BaseException], *_: object, **__: object) -> object:
    return excinfo.getrepr(style="value", tbfilter=False, chain=False)


class Run:
    """What this process is to do: collect for forks, or else run one selection."""

    def __init__(self, order: dict[str, Any]) -> None:
        self.selection = order
        self.channels: tuple[BinaryIO, BinaryIO] | None = None
        self.trials: forks.Trials | None = None
        self.process = forks.process_id()
        self.wanted: set[Path] = set()
        self.by_name: dict[str, list[pytest.Item]] = {}
        self.by_file: dict[str, list[pytest.Item]] = {}
        self.failed = False

    def become_collector(self, *channels: BinaryIO) -> None:
        self.channels = channels

    def become_trial(self, selection: dict[str, Any], trials: forks.Trials) -> None:
        self.selection, self.trials, self.process = selection, trials, forks.process_id()
        # What was set up before the fork is still needed after it.
        atexit._clear()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Wrapper:
        early_config.known_args_namespace.cov_source = []
        address = os.environ.pop("BUGBAIT_SOCKET", None)
        if address:
            forks.serve(address, self.become_collector, self.become_trial)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Wrapper:
        vars(config.option).update(maxfail=1, xmlpath=None)
        if hasattr(config.option, "numprocesses"):
            vars(config.option).update(numprocesses=0, dist="no", distload=False, tx=[])
        outcome = yield
        if outcome.excinfo is None and outcome.get_result() == pytest.ExitCode.NO_TESTS_COLLECTED:
            outcome.force_result(pytest.ExitCode.OK)
        if self.trials:
            self.leave(outcome.excinfo is None and outcome.get_result() == 0)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        config = session.config
        if self.trials or self.channels:
            silence(config)
        files = {config.rootpath / file_of(test) for test in self.selection["tests"]}
        # Outside the root folder a test's name does not give its path, so everything is collected.
        if not files or not all(file.is_file() for file in files):
            return
        self.wanted = files.union(*(file.parents for file in files))
        # pytest does not ask whether to ignore the files that the call names.
        paths = {arg: Path(os.path.abspath(file_of(arg))) for arg in config.args}
        kept = [arg for arg in config.args if paths[arg] in self.wanted or not paths[arg].is_file()]
        config.args = kept or config.args

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        # pytest 7 finds packages by this file.
        is_package = collection_path.name == "__init__.py" and collection_path.parent in self.wanted
        return True if self.wanted and not is_package and collection_path not in self.wanted else None

    def pick(self, items: list[pytest.Item]) -> list[pytest.Item]:
        tests = self.selection["tests"]
        if self.selection["whole"]:
            files = set(map(file_of, tests))
            return [item for item in items if file_of(item.nodeid) in files]
        # xdist adds `@group` to the names of grouped tests.
        found = (self.by_name.get(test) or self.by_file.get(test) or self.by_name.get(test.rpartition("@")[0], ()) for test in tests)
        return list(dict.fromkeys(item for some in found for item in some))

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Wrapper:
        for item in session.items:
            self.by_name.setdefault(item.nodeid.replace("\n", " "), []).append(item)
            self.by_file.setdefault(file_of(item.nodeid), []).append(item)
        if self.channels:
            yield from self.run_in_forks(session, *self.channels)
        else:
            self.narrow(session)
            yield

    def narrow(self, session: pytest.Session) -> None:
        session.items = self.pick(session.items)
        for item in session.items:
            item.repr_failure = item._repr_failure_py = without_source

    def run_in_forks(self, session: pytest.Session, requests: BinaryIO, replies: BinaryIO) -> Wrapper:
        can_fork = not session.testsfailed and not forks.has_threads()
        trial = can_fork and forks.serve_collected(requests, replies)
        if not trial:
            forks.close(requests, replies)
            session.items = []
            yield
            return
        passed = False
        folders = getattr(session.config, "_tmp_path_factory", None)
        owns_folder = folders and not folders._basetemp and not session.config.option.basetemp
        try:
            self.become_trial(*trial)
            if hasattr(sys, "_bugbait"):
                sys._bugbait.reload()
            self.narrow(session)
            error = (yield).excinfo
            # After a failure the session's fixtures may still be up.
            session._setupstate.teardown_exact(None)
            passed = getattr(error[1], "returncode", None) == 0 if error else not session.testsfailed
        finally:
            if owns_folder and folders._basetemp:
                shutil.rmtree(folders._basetemp, ignore_errors=True)
            self.leave(passed)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed and self.trials and not self.failed:
            self.failed = True
            self.trials.note(report.nodeid.encode(errors="replace"))

    def leave(self, passed: bool) -> None:
        """Ends this fork without the cost of taking the interpreter apart."""
        try:
            atexit._run_exitfuncs()
            processes = sys.modules.get("multiprocessing")
            for child in processes.active_children() if processes else ():
                if child._parent_pid == self.process:
                    child.terminate()
        finally:
            forks.leave(0 if passed else 1)


HOME = os.path.dirname(__file__)
take_back("PYTEST_PLUGINS", ",", __name__)
take_back("PYTHONPATH", os.pathsep, HOME)
sys.path[:] = [entry for entry in sys.path if entry != HOME]


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """The earliest hook that gets the manager. A pytest that a test starts finds no order."""
    order = os.environ.pop("BUGBAIT_SELECTION", None)
    if order:
        pluginmanager.register(Run(json.loads(order)), "bugbait-run")
