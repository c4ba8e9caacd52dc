"""Has pytest and unittest run a test once for each probe, with fresh fixtures. PYTEST_DONT_REWRITE"""

import inspect
import unittest

import patchgate_probes as probes

# What one run costs beyond the test's own code, in microseconds.
BARE_CALL, UNITTEST_RUN, PYTEST_PROTOCOL = 150, 200, 1000

_run_case = unittest.TestCase.run
_playing = False


def _examine(play, module, key, written, name, overhead):
    global _playing
    file = probes.files[module]
    _playing = True
    try:
        probes.examine(play, {"key": key, "file": file, "written": written, "name": name}, overhead)
    finally:
        _playing = False


class _Result(unittest.TestResult):
    def addError(self, test, error):
        probes.fail(error[1])

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error:
            probes.fail(error[1])


def _run_probes(case, result=None):
    if _playing:
        return _run_case(case, result)
    kind, name = type(case), case._testMethodName
    if result is not None:
        # A run that counts no test ends with an error.
        result.testsRun += 1
    if kind.__module__ in probes.files and probes.is_wanted(case.id()):
        _examine(lambda: kind(name)(_Result()), kind.__module__, case.id(), name, name, UNITTEST_RUN)
    return result


unittest.TestCase.run = _run_probes


def _needs_no_set_up(item):
    """A plain function whose arguments, if any, come straight from `parametrize`."""
    params = getattr(getattr(item, "callspec", None), "params", {})
    return (
        item.cls is None
        and not inspect.iscoroutinefunction(item.function)
        and all(mark.name == "parametrize" and not mark.kwargs.get("indirect") for mark in item.iter_markers())
        and all(name in params and _is_pytests_own(item, name) for name in item.fixturenames)
    )


def _is_pytests_own(item, name):
    definitions = item._fixtureinfo.name2fixturedefs.get(name)
    return bool(definitions) and definitions[-1].func.__module__ == "_pytest.python"


def pytest_runtest_protocol(item, nextitem):
    from _pytest.outcomes import OutcomeException
    from _pytest.runner import runtestprotocol

    module = getattr(getattr(item, "module", None), "__name__", None)
    if module in probes.files and hasattr(item, "function") and probes.is_wanted(item.nodeid):

        def call():
            try:
                item.function(**{name: item.callspec.params[name] for name in item.fixturenames})
            except (Exception, SystemExit, OutcomeException) as error:
                probes.fail(error)

        def protocol():
            # With its parent next in line, only what belongs to this one test is torn down.
            runtestprotocol(item, log=False, nextitem=item.parent)
            item._report_sections.clear()
            if vars(item).pop("_instance", None) is not None:
                item._obj = None

        # Formatting a failure takes far longer than a probe.
        item.repr_failure = item._repr_failure_py = lambda *args, **named: ""
        play, overhead = (call, BARE_CALL) if _needs_no_set_up(item) else (protocol, PYTEST_PROTOCOL)
        _examine(play, module, item.nodeid, item.originalname or item.name, item.name, overhead)
    item.session._setupstate.teardown_exact(nextitem)
    return True


def pytest_runtest_makereport(item, call):
    if call.excinfo and call.when != "teardown":
        probes.fail(call.excinfo.value)
