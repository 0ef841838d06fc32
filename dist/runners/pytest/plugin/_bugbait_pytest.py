"""Makes the user's own call of pytest run a few of its tests. PYTEST_DONT_REWRITE"""

from __future__ import annotations

import json
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import pytest

HOME = os.path.dirname(__file__)
sys.path.insert(0, os.path.join(HOME, "..", "..", "shared", "forking"))
import _bugbait_forks as forks
from _bugbait_django import make_databases
from _bugbait_replay import Replays

del sys.path[0]

# Python 3.8 could not evaluate this.
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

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


def mute(implementation: Any) -> None:
    wraps = implementation.hookwrapper or getattr(implementation, "wrapper", False)
    implementation.function = pass_through if wraps else lambda *_: None


def silence(config: pytest.Config) -> None:
    for name, hooks in REPORTING.items():
        plugin = config.pluginmanager.get_plugin(name)
        for hook in hooks:
            for one in getattr(config.hook, f"pytest_{hook}").get_hookimpls():
                if one.plugin is plugin:
                    mute(one)


def without_workers(config: pytest.Config) -> None:
    if hasattr(config.option, "numprocesses"):
        vars(config.option).update(numprocesses=0, dist="no", distload=False, tx=[])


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
        self.wanted: set[Path] = set()
        self.by_name: dict[str, list[pytest.Item]] = {}
        self.by_file: dict[str, list[pytest.Item]] = {}
        self.failed = False

    def become_collector(self, *channels: BinaryIO) -> None:
        self.channels = channels

    def become_trial(self, selection: dict[str, Any], trials: forks.Trials) -> None:
        self.selection, self.trials = selection, trials
        forks.disown()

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
        without_workers(config)
        outcome = yield
        if outcome.excinfo is None and outcome.get_result() == pytest.ExitCode.NO_TESTS_COLLECTED:
            outcome.force_result(pytest.ExitCode.OK)
        if self.trials:
            forks.end(outcome.excinfo is None and outcome.get_result() == 0)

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
            return [item for item in items if file_of(item.nodeid) in files or str(item.path) in files]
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
        databases = not session.testsfailed and make_databases(session)
        trial = None
        if databases and not databases.obstacle and not forks.has_threads():
            databases.put_away()
            trial = forks.serve_collected(requests, replies, databases.after_trial)
        if not trial:
            if databases:
                databases.hand_back()
            forks.close(requests, replies)
            session.items = []
            yield
            return
        passed = False
        folders = getattr(session.config, "_tmp_path_factory", None)
        owns_folder = folders and not folders._basetemp and not session.config.option.basetemp
        try:
            self.become_trial(*trial)
            databases.restore()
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
            forks.end(passed)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed and self.trials and not self.failed:
            self.failed = True
            self.trials.note(report.nodeid.encode(errors="replace"))


class Replay:
    """Lets the suite run as ever, and replays some tests on the way."""

    def __init__(self, replays: Replays) -> None:
        self.replays = replays
        self.names: dict[str, str] = {}
        self.fixtures: set[Any] = set()
        self.failed = False

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Wrapper:
        # xdist's workers share one set of switches, so they replay nothing.
        if self.replays.stops_early:
            without_workers(config)
        yield

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Wrapper:
        # xdist adds `@group` to the names of grouped tests.
        planned = {test.rpartition("@")[0]: test for test in self.replays.left}
        planned.update((test, test) for test in self.replays.left)
        end = 0
        for index, item in enumerate(getattr(session, "items", ())):
            name = planned.get(item.nodeid.replace("\n", " "))
            if name:
                self.names[item.nodeid], end = name, index + 1
        if self.replays.stops_early:
            del session.items[end:]
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        name = self.names.pop(item.nodeid, None)
        if name:
            self.replays.replay(name, lambda is_fork: self.passes(item, is_fork))
            self.failed = False
        outcome = yield
        if name:
            self.replays.record(name, 0, not self.failed and outcome.excinfo is None)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.failed = self.failed or report.failed

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Wrapper:
        self.fixtures.add(fixturedef)
        yield

    @contextmanager
    def unreported(self, config: pytest.Config) -> Iterator[None]:
        hooks = (getattr(config.hook, f"pytest_runtest_{name}") for name in ("logstart", "logreport", "logfinish"))
        others = [(one, one.function) for hook in hooks for one in hook.get_hookimpls() if one.plugin is not self]
        for one, _ in others:
            mute(one)
        try:
            yield
        finally:
            for one, function in others:
                one.function = function

    def passes(self, item: pytest.Item, is_fork: bool) -> bool:
        """A fork takes down all that it sets up, and nothing else. A repeat leaves wider fixtures up."""
        if is_fork:
            item.repr_failure = item._repr_failure_py = without_source
            for finalizers, _ in item.session._setupstate.stack.values():
                finalizers.clear()
            for fixture in self.fixtures:
                fixture._finalizers.clear()
        self.failed = False
        with self.unreported(item.config):
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=None if is_fork else item.parent)
        return not self.failed


take_back("PYTEST_PLUGINS", ",", __name__)
take_back("PYTHONPATH", os.pathsep, HOME)
sys.path[:] = [entry for entry in sys.path if entry != HOME]


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """The earliest hook that gets the manager. A pytest that a test starts finds no order."""
    order = os.environ.pop("BUGBAIT_SELECTION", None)
    if order:
        pluginmanager.register(Run(json.loads(order)), "bugbait-run")
    plan = os.environ.pop("BUGBAIT_REPLAY", None)
    if plan:
        pluginmanager.register(Replay(Replays(plan)), "bugbait-replay")
