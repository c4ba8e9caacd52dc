"""Counts how often a property fails. Use as: property-command: python hypothesis_rate.py"""

import json
import os

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from split import split

counts = {"examples": 0, "failures": 0}


def shares_add_up(cents, people):
    assert sum(split(cents, people)) == cents


# A failure is counted and not raised, so Hypothesis neither stops nor shrinks.
@seed(int(os.environ.get("PATCHGATE_SEED", "0")))
@settings(max_examples=1000, phases=[Phase.generate], database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(cents=st.integers(0, 100_000), people=st.integers(1, 20))
def count(**example):
    counts["examples"] += 1
    try:
        shares_add_up(**example)
    except Exception:
        counts["failures"] += 1
        counts.setdefault("counterexample", example)


count()
print(json.dumps(counts))
