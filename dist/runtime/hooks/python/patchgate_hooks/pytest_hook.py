"""Registers a plugin with the outermost pytest session of the process."""

import fnmatch
import os
import traceback

from . import channel, drop_pytest_fallback

_active = []


def install(module):
    drop_pytest_fallback()
    get_config, prepare = module.get_config, module._prepareconfig

    def get_config_with_plugin(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if not _active and channel.claim("pytest"):
            _active.append(_make_plugin())
            config.pluginmanager.register(_active[0], "patchgate")
        return config

    def prepare_or_report(*args, **kwargs):
        __tracebackhide__ = True
        outermost = not _active
        try:
            config = prepare(*args, **kwargs)
        except Exception as error:
            if outermost and _active:
                _active.pop().could_not_start(error)
            raise
        if outermost and _active:
            config.add_cleanup(_active[0].close)
        return config

    module.get_config, module._prepareconfig = get_config_with_plugin, prepare_or_report


def _describe(report):
    details = report.longreprtext
    crash = getattr(report.longrepr, "reprcrash", None)
    errors = [line[1:].strip() for line in details.splitlines() if line.startswith("E ")]
    headline = crash.message if crash else (errors or [""])[-1]
    return channel.with_headline(headline.split("\n")[0], details)


def _make_plugin():
    import pytest

    run = channel.Run("pytest")
    selection = channel.Selection("pytest")
    folders = {file[:at] for file in selection.files or () for at, char in enumerate(file) if char == "/"}

    def ignore(path):
        name = channel.relative(path)
        if selection.files is None or name in selection.files or name in folders or name.endswith("__init__.py"):
            return None
        return True if name.endswith(".py") and os.path.isfile(str(path)) else None

    class Plugin:
        config = None
        reports = True
        distributed = False
        build_failed = False
        how = "absent"

        def __init__(self):
            self.files = {}
            self.running = {}
            self.finished = 0
            self.serial = 0

        def identify(self, nodeid):
            path, separator, rest = nodeid.partition("::")
            if path not in self.files:
                full = os.path.join(str(getattr(self.config, "rootpath", None) or self.config.rootdir), path)
                file = channel.relative(full) if os.path.isfile(full) else None
                # Doctests and the checks of linter plugins are collected from source files.
                patterns = ("*/" + pattern for pattern in self.config.getini("python_files"))
                inline = path.endswith(".py") and not any(fnmatch.fnmatch("/" + path, glob) for glob in patterns)
                self.files[path] = file, inline
            file, inline = self.files[path]
            key = (file or path) + separator + rest
            stem, bracket, parameters = key.partition("[")
            return {"key": key, "name": stem.split("::")[-1] + bracket + parameters, "file": file, "inline": inline}

        def could_not_start(self, error):
            if type(error).__name__ != "ConftestImportFailure":
                return run.end("absent")
            cause = error.__cause__ or error
            details = "".join(traceback.format_exception(type(cause), cause, cause.__traceback__))
            message = channel.with_headline("%s: %s" % (type(cause).__name__, cause), details)
            key = channel.relative(error.path)
            run.test(key=key, name=key, status="failed", placeholder=True, message=message)
            run.end("finished", True)

        @pytest.hookimpl(tryfirst=True)
        def pytest_configure(self, config):
            self.config = config
            # A worker of xdist selects, and its controller reports.
            if hasattr(config, "workerinput"):
                self.reports = False
                run.end("absent")

        @pytest.hookimpl(tryfirst=True)
        def pytest_sessionstart(self):
            self.how = "cut"

        @pytest.hookimpl(tryfirst=True)
        def pytest_collection(self):
            # Before version 5, pytest-cov compares with its threshold by itself.
            coverage = self.config.pluginmanager.getplugin("_cov")
            if coverage and channel.IS_PARTIAL:
                coverage.options.cov_fail_under = 0
            self.distributed = self.config.pluginmanager.hasplugin("dsession")
            if not self.distributed:
                channel.hide_from_children()

        if int(pytest.__version__.split(".")[0]) >= 7:

            def pytest_ignore_collect(self, collection_path):
                return ignore(collection_path)

        else:

            def pytest_ignore_collect(self, path):
                return ignore(path)

        @pytest.hookimpl(trylast=True)
        def pytest_collection_modifyitems(self, items):
            # Also in a whole run: this looks at the files before a test can replace the file system.
            tests = [self.identify(item.nodeid) for item in items]
            if channel.IS_PARTIAL:
                items[:] = [item for item, test in zip(items, tests) if selection.runs(test["file"], test["key"])]

        def pytest_collectreport(self, report):
            if report.failed and self.reports:
                self.build_failed = True
                test = self.identify(report.nodeid)
                if test["inline"]:
                    test["file"] = None  # A source file need not hold any test once it loads.
                run.test(status="failed", placeholder=True, message=_describe(report), **test)

        def pytest_runtest_logreport(self, report):
            if not self.reports:
                return
            test = self.running.get(report.nodeid)
            if test is None:
                self.serial += 1
                test = self.running[report.nodeid] = dict(self.identify(report.nodeid), serial=self.serial, ms=0)
                line = report.location[1]
                test.update(line=None if line is None else line + 1, fixed=self.distributed)
            test["ms"] += report.duration * 1000
            if test.get("status") == "failed":
                pass
            elif report.failed:
                test["status"] = "failed"
                run.test(message=_describe(report), **test)
            elif hasattr(report, "context"):
                pass  # A subtest, which only matters if it fails.
            elif report.skipped or hasattr(report, "wasxfail"):
                test["status"] = "skipped"
            elif report.when == "call":
                # Any other outcome is an attempt that a plugin will repeat.
                test["status"] = "passed" if report.passed else None
            if report.when not in ("setup", "call") and test.get("status"):
                del self.running[report.nodeid]
                self.finished += 1
                if test["status"] != "failed":
                    run.test(**test)

        @pytest.hookimpl(trylast=True)
        def pytest_sessionfinish(self, session, exitstatus):
            if channel.IS_PARTIAL and exitstatus == 5:
                session.exitstatus = 0
            if self.config.getoption("collectonly", False) or exitstatus == 4 and not self.build_failed:
                self.how = "absent"
            elif self.build_failed or self.finished >= session.testscollected and exitstatus not in (2, 3):
                self.how = "finished" if self.finished or exitstatus != 0 else "cut"
            else:
                self.how = "failed-fast" if session.testsfailed and self.config.getoption("maxfail", 0) else "cut"

        def close(self):
            if self.reports:
                run.end(self.how, self.build_failed)
            _active.clear()

    return Plugin()
