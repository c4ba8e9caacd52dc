"""A part of the tests cannot meet a threshold that is meant for all of them."""

from .channel import IS_PARTIAL


def install(results):
    if IS_PARTIAL:
        results.should_fail_under = lambda *args, **kwargs: False
