"""What a rewritten test file calls as `_pg`. It follows the orders that are put beside it."""

import collections
import contextlib
import json
import os
import random
import signal
import sys
import time

from patchgate_values import describe, edited, show, show_error

MOST_VISITS = 40
MOST_CUT_OFF = 3
TRACE_LIMIT_MS = 5000
LINE_MICROSECONDS = 0.2
HERE = os.path.dirname(__file__)

with open(os.path.join(HERE, "orders.json"), encoding="utf-8") as handle:
    ORDERS = json.load(handle)

# The rewritten files by the names of their modules.
files = {}
_spent = collections.Counter()
_clock, _open, _dumps = time.perf_counter, open, json.dumps


class CutOff(BaseException):
    pass


class Take:
    """One run of one test: what its sites were given and what its assertions saw."""

    def __init__(self, edits=(), tracing=False):
        self.edits, self.tracing = edits, tracing
        self.seen, self.inputs, self.values = {}, {}, {}
        self.visits = collections.Counter()
        self.cut_off = self.misfit = False

    def visit(self, kind, number):
        count = self.visits[kind, number]
        self.visits[kind, number] += 1
        return "%d.%d" % (number, count) if count < MOST_VISITS else None

    def record(self, check, text):
        key = self.visit("check", check)
        if key:
            self.seen[key] = text


_take = Take()


def value(site, given, display=show):
    at = _take.visit("site", site)
    if at and _take.tracing:
        _take.values[at] = describe(given)
    for edit in _take.edits:
        if edit["at"] == at:
            try:
                given = edited(given, edit)
                _take.inputs[at] = display(given)
            except Exception:
                _take.misfit = True
    return given


def _show_call(given):
    return ", ".join([*map(show, given["args"]), *("%s=%s" % (key, show(item)) for key, item in given["named"].items())])


def call(site, function):
    def edited_call(*args, **named):
        given = value(site, {"args": list(args), "named": named}, _show_call)
        return function(*given["args"], **given["named"])

    return edited_call


def see(check, *subjects):
    for offset, text in enumerate([show(subject) for subject in subjects] or ["reached"]):
        _take.record(check + offset, text)


class guard:
    """Records an error and lets the test go on. It also stands in for `raises` and `assertRaises`."""

    value = exception = type = None

    def __init__(self, check):
        self.check = check

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if error is None or isinstance(error, (CutOff, KeyboardInterrupt)):
            return False
        self.value = self.exception = error
        self.type = kind
        _take.record(self.check, show_error(error))
        return True

    def match(self, pattern):
        return True


def fail(error):
    _take.seen.setdefault("end", show_error(error))


def _cut_off(*_):
    _take.cut_off = True
    raise CutOff()


def _run(play, edits, limit_ms, tracing=False):
    """The limit is on processor time, which a busy machine does not stretch; a far longer one ends a wait."""
    global _take
    take = _take = Take(edits, tracing)
    random.seed(1)
    timers = ((signal.ITIMER_PROF, limit_ms / 1000), (signal.ITIMER_REAL, limit_ms / 100))
    with contextlib.suppress(CutOff):
        try:
            for timer, seconds in timers:
                signal.setitimer(timer, seconds, seconds)
            play()
        finally:
            for timer, _ in timers:
                signal.setitimer(timer, 0)
    _take = Take()
    return take


class Meter:
    """Measures the work of a run without a clock: lines run, outside imports and the runner, and delays asked for."""

    def __init__(self):
        self.cost, self.files, self.importing = 0, set(), None

    def enter(self, frame, event, argument):
        file = frame.f_code.co_filename
        if self.importing or file.startswith(HERE) or "/_pytest/" in file or "/pluggy/" in file:
            return None
        if file.startswith("<frozen importlib"):
            self.importing = frame
        self.files.add(file)
        return self.step

    def step(self, frame, event, argument):
        if frame is not self.importing:
            self.cost += LINE_MICROSECONDS
        elif event == "return":
            self.importing = None
        if self.cost > ORDERS["budget"] / 10:
            _cut_off()
        return self.step

    def run(self, play):
        tracer, sleep = sys.gettrace(), time.sleep

        def counted_sleep(seconds):
            self.cost += seconds * 1e6
            sleep(seconds)

        time.sleep = counted_sleep
        sys.settrace(self.enter)
        try:
            return _run(play, (), TRACE_LIMIT_MS, tracing=True)
        finally:
            sys.settrace(tracer)
            time.sleep = sleep


def _trace(play, test, overhead):
    account = test["file"], test["written"] in ORDERS["suspects"]
    if _spent[account] >= ORDERS["budget"] / (1 if account[1] else 5):
        return None
    cold, warm = Meter(), Meter()
    takes = [cold.run(play)]
    if not takes[0].cut_off:
        takes.append(warm.run(play))
    cost, ms = overhead + warm.cost, TRACE_LIMIT_MS
    for _ in range(0 if takes[-1].cut_off else 6):
        start, before = _clock(), time.process_time()
        _run(play, (), TRACE_LIMIT_MS)
        ms = min(ms, (_clock() - start) * 1000)
        # Only a busy machine is worth another try.
        if ms <= 5 + cost / 1000 or time.process_time() - before > 0.1:
            break
    _spent[account] += ORDERS["budget"] if ms > 20 + cost / 1000 else cost
    return dict(test, values=[take.values for take in takes], cost=cost, ms=ms, files=sorted(cold.files))


def _answer(play, key, order):
    first, second = (_run(play, (), TRACE_LIMIT_MS) for _ in range(2))
    if first.cut_off or second.cut_off:
        return None
    usual = {at: text for at, text in first.seen.items() if second.seen.get(at) == text}
    unsteady = {*first.seen, *second.seen} - {*usual}

    def ask_all(probes):
        cut_off = 0
        for edits in probes:
            take = _run(play, edits, order["limitMs"]) if edits and cut_off < MOST_CUT_OFF else None
            cut_off += bool(take and take.cut_off)
            if not take or take.cut_off or take.misfit:
                yield None, {}
                continue
            seen = take.seen if "end" in take.seen else {**dict.fromkeys(usual, "not reached"), **take.seen}
            yield {at: text for at, text in seen.items() if at not in unsteady and text != usual.get(at)}, take.inputs

    replies = list(ask_all(order["probes"]))
    results, inputs = [result for result, _ in replies], []
    if ORDERS["stage"] == "check":
        answered = [None if result is None else edits for edits, result in zip(order["probes"], results)]
        again = reversed(list(ask_all(reversed(answered))))
        results = [result if result == repeat else None for result, (repeat, _) in zip(results, again)]
        inputs = [texts for _, texts in replies]
    return {"key": key, "usual": usual, "results": results, "inputs": inputs}


def is_wanted(key):
    return ORDERS["stage"] == "trace" or key in ORDERS["tests"]


def examine(play, test, overhead):
    """`play` runs the test once with its set-up, and `overhead` is what the runner adds to that, in microseconds."""
    handlers = {number: signal.signal(number, _cut_off) for number in (signal.SIGPROF, signal.SIGALRM)}
    try:
        tracing = ORDERS["stage"] == "trace"
        line = _trace(play, test, overhead) if tracing else _answer(play, test["key"], ORDERS["tests"][test["key"]])
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if line:
        with _open(os.path.join(HERE, "%d.jsonl" % os.getpid()), "a") as out:
            out.write(_dumps(line) + "\n")


def adopt(module, file):
    """Puts the tests of a rewritten file in our hands, whichever runner has loaded it."""
    import patchgate_drivers

    files[module["__name__"]] = file
    plugins = module.get("pytest_plugins", [])
    module["pytest_plugins"] = [*([plugins] if isinstance(plugins, str) else plugins), patchgate_drivers.__name__]
