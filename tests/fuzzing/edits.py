"""Ways of spoiling a sound file, a little at a time, so that the reader gets far before it meets the fault."""

import copy
import enum
import re
import zlib
from typing import NamedTuple

from hypothesis import strategies as st

NUMBERS = [0, 1, 2, -1, 13, 60, 100, 127, 128, 255, 256, -129, 1000, 2**15 - 1, 2**15, 2**16, 2**31, 2**63, 10**30]
ODD_NUMBERS = ["1e999", "nan", "-0", "1.5", "٣", "²", "0x10", "1_0", "1,5", "007", "9" * 5000]
ODD_TEXT = ["", " ", "no", "0807", "\0", "\ud800", "a\nb", "İß", "{0}", "%s", "*", "[", "../x", "/", "~x", "x" * 5000]
MARKS = [*":;,\"'<>[]{}()#&*!|-\t\n\r", "<<", "&a ", "*a", "!!set ", "? ", "---\n", "\ufeff", "\u2028", "&#0;"]

_NUMBER, _WORD = re.compile(r"[0-9]+"), re.compile(r"\w+|[^\w\s]")

values = st.one_of(
    st.sampled_from(NUMBERS),
    st.sampled_from([None, True, False, [], {}, [[]], [{}], [None], {"": None}, 0.5, -1e308, 10**400]),
    st.sampled_from(ODD_NUMBERS + ODD_TEXT + MARKS),
    st.floats() | st.integers() | st.text(max_size=4),
)


class Kind(enum.Enum):
    NUMBER = enum.auto()
    REPLACE = enum.auto()
    BORROW = enum.auto()  # from elsewhere in the file
    DELETE = enum.auto()
    REPEAT = enum.auto()
    WITHIN = enum.auto()


class Edit(NamedTuple):
    kind: Kind
    seed: int
    value: object

    def pick(self, items, salt=0):
        """Hypothesis favours small numbers, and every part of a file is to be reached alike."""
        return items[zlib.crc32(repr((self.seed, salt, self.kind.name)).encode()) % len(items)]


edits = st.lists(st.builds(Edit, st.sampled_from(Kind), st.integers(0, 2**32), values), min_size=1, max_size=3)


def places_in(data):
    """Each as its container and its key."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places_in(data[key])


def edited_data(data, edit):
    top = [copy.deepcopy(data)]
    places = list(places_in(top))
    wanted = {Kind.NUMBER: int | float, Kind.WITHIN: str}.get(edit.kind, object)
    holder, key = edit.pick([place for place in places if isinstance(place[0][place[1]], wanted)] or places)
    match edit.kind:
        case Kind.NUMBER:
            holder[key] = edit.pick(NUMBERS, 1)
        case Kind.BORROW:
            lender, lent = edit.pick(places, 1)
            holder[key] = copy.deepcopy(lender[lent])
        case Kind.DELETE if holder is not top:
            del holder[key]
        case Kind.REPEAT if isinstance(holder, list):
            holder += copy.deepcopy([holder[key]] * edit.pick([1, 3, 20, 130], 1))
        case Kind.REPEAT:
            holder |= {f"{key}{number}": copy.deepcopy(holder[key]) for number in range(edit.pick([1, 3, 40], 1))}
        case Kind.WITHIN:
            holder[key] = edited_text(str(holder[key]), edit._replace(kind=edit.pick(list(Kind), 1)))
        case _:
            holder[key] = copy.deepcopy(edit.value)
    return top[0]


def _spans(pattern, text):
    return [found.span() for found in re.finditer(pattern, text)] or [(0, len(text))]


def edited_text(text, edit):
    pattern = _NUMBER if edit.kind is Kind.NUMBER else edit.pick([_WORD, r".+\n?"], 2)
    (start, end), (other, other_end) = (edit.pick(_spans(pattern, text), salt) for salt in (3, 4))
    put = {
        Kind.NUMBER: str(edit.pick(NUMBERS + ODD_NUMBERS, 5)),
        Kind.REPLACE: str(edit.value),
        Kind.BORROW: text[other:other_end],
        Kind.DELETE: "",
        Kind.REPEAT: text[start:end] * edit.pick([2, 4, 300], 5),
        Kind.WITHIN: edit.pick(MARKS, 5) + text[start:end],
    }
    return text[:start] + put[edit.kind] + text[end:]


def edited_bytes(data, edit):
    """The ends of a binary file say where all else is, and get most of the edits."""
    places = range(max(len(data), 1))
    start = edit.pick(edit.pick([places, places[:200], places[-300:]], 1))
    if edit.kind is Kind.DELETE:
        return data[:start] + data[start + edit.pick([1, 8, len(data)], 2) :]
    put = bytes([edit.pick([0, 1, 0x7F, 0x80, 0xFF, edit.seed % 256], 2)]) * edit.pick([1, 1, 2, 4], 3)
    return data[:start] + put + data[start + len(put) * (edit.kind is not Kind.REPEAT) :]
