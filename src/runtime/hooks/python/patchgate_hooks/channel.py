"""What the Python hooks share: the way to report, and the selection."""

import collections
import itertools
import json
import os

from . import HOME, drop_pytest_fallback

EVENTS = os.path.join(HOME, "events.jsonl")
SELECTION = os.path.join(HOME, "selection.json")
IS_PARTIAL = os.path.exists(SELECTION)

with open(os.path.join(HOME, "root"), encoding="utf-8") as _file:
    ROOT = _file.read()

# Tests mock anything, and pyfakefs even replaces what a module has imported; a tuple is out of their reach.
_REAL = (os.open, os.write, os.close, os.getpid, json.JSONEncoder().encode, os.O_WRONLY | os.O_APPEND)
_starts = itertools.count(int.from_bytes(os.urandom(4), "big"))
_owner = []


def _send(event):
    open_, write, close, _, encode, flags = _REAL
    try:
        descriptor = open_(EVENTS, flags)
        write(descriptor, (encode({key: value for key, value in event.items() if value is not None}) + "\n").encode())
        close(descriptor)
    except OSError:
        pass


def claim(runner):
    """Makes this process the runner's, unless it is another's."""
    if not _owner:
        _owner.append(runner)
    return _owner[0] == runner


def hide_from_children():
    """What the tests start gets no hooks, so a nested run is neither reported nor narrowed."""
    os.environ["PATCHGATE_HOOKS"] = "off"
    drop_pytest_fallback()
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    ours = os.path.join(HOME, "python")
    kept = os.pathsep.join("" if entry == os.path.join(ours, ".") else entry for entry in entries if entry != ours)
    if kept:
        os.environ["PYTHONPATH"] = kept
    else:
        os.environ.pop("PYTHONPATH", None)


def relative(path):
    return os.path.relpath(os.path.realpath(str(path)), ROOT).replace(os.sep, "/")


class Run:
    def __init__(self, runner):
        self.id = "%d-%d" % (_REAL[3](), next(_starts))
        _send({"type": "start", "run": self.id, "runner": runner})

    def test(self, message=None, **outcome):
        _send(dict(outcome, type="test", run=self.id, message=message))

    def end(self, how="finished", build_failed=False):
        _send({"type": "end", "run": self.id, "how": how, "buildFailed": build_failed})


def with_headline(headline, details):
    """A traceback ends with what matters most, so a long one loses its middle."""
    if len(details) > 3400:
        details = details[:1000] + "\n...\n" + details[-2400:]
    return headline[:500] + "\n" + details


class Selection:
    def __init__(self, runner):
        chosen = {}
        if IS_PARTIAL:
            with open(SELECTION, encoding="utf-8") as file:
                chosen = json.load(file)
        only = [test for test in chosen.get("only", []) if test["runner"] == runner]
        self._keys = {test["key"] for test in only}
        self._whole_files = {test.get("file") for test in only if test.get("whole")}
        self._everything = "only" not in chosen or None in self._whole_files
        self._unwanted = {(test["key"], test["nth"]) for test in chosen.get("without", []) if test["runner"] == runner}
        self._counts = collections.Counter()
        files = {test.get("file") for test in only}
        # The only files that need loading, or None for all.
        self.files = None if self._everything or None in files else files

    def runs(self, file, key):
        """To be asked once for each test, in their order, since it tells namesakes apart by counting."""
        self._counts[key] += 1
        if (key, self._counts[key]) in self._unwanted:
            return False
        return self._everything or key in self._keys or file in self._whole_files
