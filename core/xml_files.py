"""Read XML as a tree that knows its lines. Nothing is expanded or fetched: a document type is refused."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from mechgym.core.errors import InputError

MAX_ELEMENTS = 200_000
MAX_DEPTH = 20

# The text is already decoded, and editors put blank lines and comments where only the declaration may stand.
_DECLARATION = re.compile(r"<\?xml\b[^<>]*>", re.IGNORECASE)


@dataclass
class Element:
    """Tags and the names of attributes are in lower case."""

    tag: str
    line: int
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    text: str = ""


def parse_xml(text: str, title: str) -> Element:
    return _Tree(title).read(_DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text, count=1))


class _Tree:
    def __init__(self, title: str) -> None:
        self._title, self._count = title, 0
        self._open = [(Element("", 0, {}), list[str]())]
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._begin, self._end
        parser.CharacterDataHandler = lambda text: self._open[-1][1].append(text)
        parser.StartDoctypeDeclHandler = self._refuse_document_type

    def read(self, text: str) -> Element:
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as error:
            raise self._error(f"not valid XML: {expat.ErrorString(error.code)}, at column {error.offset + 1}") from None
        return self._open[0][0].children[0]

    def _error(self, cause: str) -> InputError:
        return InputError(f"{self._title}, line {self._parser.CurrentLineNumber}: {cause}")

    def _refuse_document_type(self, *_: object) -> None:
        raise self._error("a <!DOCTYPE> is not read, since its entities may expand without limit: take it out")

    def _begin(self, tag: str, given: dict[str, str]) -> None:
        self._count += 1
        if self._count > MAX_ELEMENTS or len(self._open) > MAX_DEPTH:
            raise self._error(f"past the limit of {MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep")
        attributes = {name.lower(): " ".join(value.split()) for name, value in given.items()}
        if len(attributes) < len(given):
            raise self._error(f"<{tag}> gives an attribute twice")
        element = Element(tag.lower(), self._parser.CurrentLineNumber, attributes)
        self._open[-1][0].children.append(element)
        self._open.append((element, []))

    def _end(self, _: str) -> None:
        element, pieces = self._open.pop()
        element.text = "".join(pieces)
