"""Reads, edits and shows the values of a test, in the forms that values.cjs has for JavaScript."""

import copy
import dataclasses
import datetime
import decimal
import dis
import enum
import hashlib
import inspect
import math
import re
import types

MOST_ITEMS = 40
MOST_CHARACTERS = 160
LISTS = (list, tuple, set, frozenset)
ACCIDENTS = (TypeError, AttributeError, LookupError, ArithmeticError, NameError, RecursionError, StopIteration)


def _fields(value):
    """The parts of a record by name, or None for anything else."""
    if isinstance(value, dict):
        return value if all(type(key) is str for key in value) else None
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return value._asdict()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value) if field.init}
    return vars(value) if isinstance(value, types.SimpleNamespace) else None


def _items(value):
    return sorted(value, key=show) if isinstance(value, (set, frozenset)) else list(value)


def describe(value, depth=0):
    kind = type(value)
    if value is None or kind is bool or (kind is str and len(value) <= 2000):
        return value
    if kind in (int, float, decimal.Decimal) and value == value and abs(value) < 2**53:
        return value if kind is int else float(value)
    if kind is bytes and len(value) <= 2000:
        return value.decode("latin-1")
    if isinstance(value, datetime.date):
        return value.isoformat()
    if kind is datetime.timedelta:
        return value.total_seconds()
    if isinstance(value, enum.Enum) and value.name:
        return value.name
    fields = _fields(value)
    if depth <= 6 and fields is not None and len(fields) <= MOST_ITEMS:
        return {key: describe(item, depth + 1) for key, item in fields.items()}
    if depth <= 6 and kind in LISTS and len(value) <= MOST_ITEMS:
        return [describe(item, depth + 1) for item in _items(value)]
    return {"\0": kind.__name__}


def _like(old, new):
    """`new` in the type of the value that it replaces."""
    if isinstance(old, enum.Enum):
        return type(old)[new]
    if isinstance(old, datetime.date):
        return type(old).fromisoformat(new)
    if isinstance(old, datetime.timedelta):
        return datetime.timedelta(seconds=new)
    if isinstance(old, bytes):
        return new.encode("latin-1")
    if type(old) in (float, decimal.Decimal) and type(new) in (int, float):
        return type(old)(str(new))
    if type(old) in LISTS and isinstance(new, list):
        model = next(iter(old), None)
        return type(old)(_like(model, item) if isinstance(item, (list, dict)) else item for item in new)
    if isinstance(new, dict) and _fields(old) is not None:
        return _rebuilt(old, {key: _like(_fields(old).get(key), item) for key, item in new.items()})
    return copy.deepcopy(new)


def _rebuilt(record, fields):
    if not isinstance(record, dict):
        return type(record)(**fields)
    twin = copy.copy(record)
    twin.clear()
    twin.update(fields)
    return twin


def edited(value, edit, depth=0):
    """A copy of `value` with one edit. Raises where the edit does not fit."""
    path = edit["path"]
    if depth == len(path):
        if edit["op"] == "set":
            return _like(value, edit["value"])
        items = _items(value)
        return type(value)(items[index] for index in edit["items"])
    key = path[depth]
    fields = _fields(value)
    if fields is not None:
        fields = dict(fields)
        if edit["op"] == "drop" and depth == len(path) - 1:
            del fields[key]
        else:
            fields[key] = edited(fields.get(key), edit, depth + 1)
        return _rebuilt(value, fields)
    if type(value) not in LISTS:
        raise TypeError("not a list")
    items = _items(value)
    # A new last item takes after the one before it.
    items[key : key + 1] = [edited(items[min(key, len(items) - 1)] if items else None, edit, depth + 1)]
    return type(value)(items)


def _print(value, depth):
    def inner(item):
        return _print(item, depth + 1)

    kind = type(value)
    if depth > 8:
        return "…"
    if kind is float:
        # Equivalent formulas differ in the last digits, and 2.0 equals 2.
        return "%d" % value if math.isfinite(value) and value == int(value) else "%.10g" % value
    if isinstance(value, BaseException):
        return kind.__name__
    if isinstance(value, dict):
        return "{%s}" % ", ".join(sorted("%s: %s" % (inner(key), inner(item)) for key, item in value.items()))
    if isinstance(value, (set, frozenset)):
        return "{%s}" % ", ".join(sorted(map(inner, value))) if value else "set()"
    if kind in (list, tuple):
        form = "[%s]" if kind is list else "(%s,)" if len(value) == 1 else "(%s)"
        return form % ", ".join(map(inner, value[:500]))
    if inspect.isroutine(value):
        return getattr(value, "__name__", "function")
    if kind.__repr__ is object.__repr__ or (dataclasses.is_dataclass(value) and not isinstance(value, type)):
        fields = _fields(value) or getattr(value, "__dict__", {})
        public = ["%s=%s" % (key, _print(item, depth + 3)) for key, item in fields.items() if key[:1] != "_"]
        return "%s(%s)" % (kind.__name__, ", ".join(public))
    if isinstance(value, (str, bytes)):
        return repr(value)
    return re.sub(r" at 0x[0-9a-f]+| id='\d+'", "", repr(value))


def show(value):
    """Equal values give equal text. A long one ends in a digest of the whole."""
    text = _print(value, 0)
    if len(text) <= MOST_CHARACTERS:
        return text
    return "%s… #%s" % (text[:MOST_CHARACTERS], hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:6])


def show_error(error):
    """Only the type counts, since right patches word their messages differently."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    on_purpose = last and last.tb_frame.f_code.co_code[last.tb_lasti] == dis.opmap["RAISE_VARARGS"]
    accidental = isinstance(error, ACCIDENTS) and not on_purpose
    return "%s %s" % ("crashes with" if accidental else "throws", type(error).__name__)
