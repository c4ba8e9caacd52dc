"""Follows the outermost run of a unittest suite, whichever runner or result class it uses."""

import fnmatch
import os
import sys
import time
import traceback

from . import channel

_busy = []
_files = {}


def install(main):
    from unittest import loader, suite

    create_tests, run_suite, match_path = main.TestProgram.createTests, suite.TestSuite.run, loader.TestLoader._match_path
    loading = []

    def create_and_report(self, *args, **kwargs):
        if _busy or not channel.claim("unittest"):
            return create_tests(self, *args, **kwargs)
        run = channel.Run("unittest")
        loading.append(channel.Selection("unittest").files)
        try:
            create_tests(self, *args, **kwargs)
        except Exception:
            name = "unittest loading"
            run.test(key=name, name=name, status="failed", placeholder=True, message=_describe(sys.exc_info()))
            run.end("finished", True)
            raise
        finally:
            loading.pop()
        run.end("absent")

    def match_selected(self, path, full_path, pattern):
        files = loading[0] if loading else None
        # A test from a file that discovery would not load comes in through some other file.
        if files is not None and all(fnmatch.fnmatch(os.path.basename(file), pattern) for file in files):
            return channel.relative(full_path) in files
        return match_path(self, path, full_path, pattern)

    def run_and_report(self, result, *args, **kwargs):
        if _busy or not channel.claim("unittest"):
            return run_suite(self, result, *args, **kwargs)
        _busy.append(True)
        channel.hide_from_children()
        try:
            _prune(self, channel.Selection("unittest"))
            listener = Listener(result)
            returned = run_suite(self, result, *args, **kwargs)
            listener.close()
            return returned
        finally:
            _busy.pop()

    main.TestProgram.createTests = create_and_report
    suite.TestSuite.run = run_and_report
    loader.TestLoader._match_path = match_selected


def _file_of(dotted):
    """The file of a module that may not have loaded, from its name or that of a class in it."""
    stems = (dotted, dotted.rpartition(".")[0])
    paths = (os.path.join(folder, *stem.split(".")) + ".py" for stem in stems for folder in sys.path)
    return next((channel.relative(path) for path in paths if os.path.isfile(path)), None)


def _identify(test):
    kind = type(test).__name__
    key = test.id()
    if kind in ("_FailedTest", "_ErrorHolder"):
        name = key.replace("unittest.loader._FailedTest.", "")
        return {"key": key, "name": name, "placeholder": True, "file": _file_of(name.rstrip(")").split("(")[-1])}
    doctest = getattr(test, "_dt_test", None)
    module = type(test).__module__
    source = doctest.filename if doctest else getattr(sys.modules.get(module), "__file__", None)
    if source not in _files:
        _files[source] = channel.relative(source) if source and not module.startswith("unittest.") else None
    file = _files[source]
    if module == "__main__" and file:
        key = os.path.splitext(file)[0].replace("/", ".") + key[len(module) :]
    name = key if doctest else getattr(test, "_testMethodName", key)
    return {"key": key, "name": name, "file": file, "inline": bool(doctest) or module == "__main__"}


def _prune(suite, selection):
    """Also in a whole run: this looks at the files before a test can replace the file system."""

    def keeps(test):
        if hasattr(test, "_tests"):
            _prune(test, selection)
        if not hasattr(test, "id"):
            return True
        try:
            identity = _identify(test)
        except Exception:
            return True
        # A module that fails to load may be the one that holds a selected test.
        return identity.get("placeholder") or selection.runs(identity["file"], identity["key"])

    kept = [test for test in suite._tests if keeps(test)]
    if len(kept) < len(suite._tests):
        suite._tests = kept


def _describe(error):
    kind, value, trace = error
    frames = [frame for frame in traceback.extract_tb(trace) if os.sep + "unittest" + os.sep not in frame[0]]
    summary = "".join(traceback.format_exception_only(kind, value))
    return channel.with_headline(summary.split("\n")[0], "".join(traceback.format_list(frames)) + summary)


class Listener:
    """Wraps the methods of one result object."""

    clock = (time.perf_counter,)

    def __init__(self, result):
        self.result = result
        self.run = channel.Run("unittest")
        self.build_failed = False
        self.current = None
        self.serial = 0
        self.began = 0
        handlers = {
            "startTest": self.start,
            "addSuccess": lambda test: self.report(test, "passed"),
            "addSkip": lambda test, reason: self.report(test, "skipped"),
            "addExpectedFailure": lambda test, error: self.report(test, "skipped"),
            "addUnexpectedSuccess": lambda test: self.report(test, "failed", "Unexpected success"),
            "addFailure": lambda test, error: self.report(test, "failed", _describe(error)),
            "addError": lambda test, error: self.report(test, "failed", _describe(error)),
            "addSubTest": self.subtest,
        }
        self.wrapped = [name for name in handlers if hasattr(result, name) and name not in vars(result)]
        for name in self.wrapped:
            setattr(result, name, self.wrap(getattr(result, name), handlers[name]))

    @staticmethod
    def wrap(method, handler):
        def both(*args, **kwargs):
            try:
                handler(*args, **kwargs)
            except Exception:
                pass  # Such a test goes unreported, which is never taken for a pass.
            return method(*args, **kwargs)

        return both

    def start(self, test):
        self.current = test
        self.serial += 1
        self.began = self.clock[0]()

    def subtest(self, test, subtest, error):
        if error:
            self.report(test, "failed", _describe(error) + "\nin " + str(subtest))

    def report(self, test, status, message=None):
        if type(test).__name__ == "_SubTest":
            # With a skipped subtest, unittest says nothing more about the test.
            test, status = test.test_case, "passed" if status == "skipped" else status
        self.build_failed |= type(test).__name__ == "_FailedTest"
        details = {"serial": self.serial, "ms": (self.clock[0]() - self.began) * 1000} if test is self.current else {}
        self.run.test(status=status, message=message, **_identify(test), **details)

    def close(self):
        result = self.result
        for name in self.wrapped:
            delattr(result, name)
        # From Python 3.12, a run of no tests fails.
        if channel.IS_PARTIAL and getattr(result, "testsRun", None) == 0:
            result.testsRun = 1
        stopped = "failed-fast" if getattr(result, "failfast", False) else "cut"
        self.run.end(stopped if getattr(result, "shouldStop", False) else "finished", self.build_failed)
