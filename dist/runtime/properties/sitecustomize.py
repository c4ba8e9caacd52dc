"""Gives Hypothesis the run's seed and records what it tried, under any runner. Imports nothing of it early."""

import importlib.util
import json
import os
import random
import re
import sys

HERE = os.path.dirname(os.path.abspath(__file__))


def record(**observation):
    with open(os.environ["PATCHGATE_PROPERTY_LOG"], "a", encoding="utf-8") as log:
        log.write(json.dumps(observation) + "\n")


def observe(core):
    seed = int(os.environ["PATCHGATE_SEED"])
    note_statistics, raise_to_user, get_random = (
        core.note_statistics,
        core._raise_to_user,
        core.get_random_for_wrapped_test,
    )

    def count(statistics):
        # Shrinking only revisits a failure.
        phases = [statistics.get(name, {}) for name in ("reuse-phase", "generate-phase")]
        cases = [case for phase in phases for case in phase.get("test-cases", [])]
        record(examples=sum(case["status"] in ("valid", "interesting") for case in cases))
        return note_statistics(statistics)

    def report(errors, *args, **kwargs):
        __tracebackhide__ = True
        for error in errors:
            notes = error.fragments if hasattr(error, "fragments") else error[0]
            for note in notes:
                if re.match(r"(Falsifying|Failing) ", note):
                    record(examples=0, counterexample=" ".join(note.partition(": ")[2].split()))
        return raise_to_user(errors, *args, **kwargs)

    def seeded(test, wrapped_test):
        if wrapped_test._hypothesis_internal_use_seed is not None:
            return get_random(test, wrapped_test)
        wrapped_test._hypothesis_internal_use_generated_seed = None
        return random.Random(seed)

    # This also turns off the database, from which one candidate's failure would be replayed to another.
    core.global_force_seed = seed
    core.note_statistics, core._raise_to_user, core.get_random_for_wrapped_test = count, report, seeded


class AfterHypothesis:
    """Steps in once, when hypothesis.core is imported."""

    def find_spec(self, name, path=None, target=None):
        if name != "hypothesis.core":
            return None
        sys.meta_path.remove(self)
        spec = importlib.util.find_spec(name)
        if spec is not None:
            spec.loader = ObservingLoader(spec.loader)
        return spec


class ObservingLoader:
    def __init__(self, loader):
        self.loader = loader

    def __getattr__(self, name):
        return getattr(self.loader, name)

    def exec_module(self, module):
        self.loader.exec_module(module)
        try:
            observe(module)
        except AttributeError:
            pass  # An unknown version runs as it is, and its exit code decides.


def run_next_sitecustomize():
    sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != HERE]
    this = sys.modules.pop("sitecustomize")
    if importlib.util.find_spec("sitecustomize"):
        importlib.import_module("sitecustomize")
    sys.modules.setdefault("sitecustomize", this)


if os.environ.get("PATCHGATE_PROPERTY_LOG"):
    # pytest puts its own finder first, and would load Hypothesis as a plugin before this one is asked.
    class FirstFinder(list):
        def insert(self, index, finder):
            super().insert(max(index, 1) if self and isinstance(self[0], AfterHypothesis) else index, finder)

    sys.meta_path = FirstFinder([AfterHypothesis(), *sys.meta_path])
run_next_sitecustomize()
