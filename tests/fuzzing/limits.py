"""Push a file's numbers as far as its reader lets them go."""

import copy
import re

from tests.fuzzing.edits import places_in

_FARTHEST = 2**70
_LEFT_ALONE = "variety"  # at its limit, every later load would spend up to a minute on drawing designs


def _farthest(start, sign, loads):
    """The first steps are the long ones, since a refusal is quick."""
    good, bad = 0, _FARTHEST
    if loads(start + sign * bad):
        return start + sign * bad
    while bad - good > 1:
        middle = max(bad // 8 if good == 0 else (good + bad) // 2, 1)
        good, bad = (middle, bad) if loads(start + sign * middle) else (good, middle)
    return start + sign * good


def _push_in_text(text, chance, loads):
    if not (numbers := list(re.finditer(r"(?<![0-9])[0-9]{1,9}(?![0-9])", text))):
        return text
    found = chance.choice(numbers)

    def with_number(number):
        return f"{text[: found.start()]}{number}{text[found.end() :]}"

    return with_number(_farthest(int(found[0]), chance.choice([1, 1, 1, -1]), lambda each: loads(with_number(each))))


def _push_in_data(data, chance, loads):
    places = [(holder, key) for holder, key in places_in(data) if key != _LEFT_ALONE and _has_a_number(holder[key])]
    holder, key = chance.choice(places)
    before = holder[key]

    def loads_with(value):
        holder[key] = value
        return loads(data)

    if isinstance(before, str):
        pushed = _push_in_text(before, chance, loads_with)
    else:
        pushed = _farthest(before, chance.choice([1, 1, 1, -1]), loads_with)
    holder[key] = pushed if loads_with(pushed) else before
    return data


def _has_a_number(value):
    return type(value) is int or (isinstance(value, str) and re.search("[0-9]", value))


def at_its_limits(sample, count, chance, loads):
    content = copy.deepcopy(sample)
    for _ in range(count):
        pushed = (_push_in_text if isinstance(content, str) else _push_in_data)(content, chance, loads)
        content = pushed if loads(pushed) else content
    return content
