"""Read users' text files however they were saved, and write ours so that none is left half done."""

import codecs
import functools
import os
import re
import secrets
from importlib import resources
from pathlib import Path

from mechgym.core.errors import InputError, choices_hint, one_of

MAX_TEXT_BYTES = 16 * 2**20
YAML_SUFFIXES = (".yaml", ".yml")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shipped(*parts: str) -> Path:
    """A file or folder under `configs/`."""
    return Path(str(resources.files("mechgym.configs"))).joinpath(*parts)


@functools.cache
def shipped_files(folder: str) -> dict[str, Path]:
    """The YAML files in a folder of `configs/`, by name."""
    return {path.stem: path for path in sorted(shipped(folder).glob("*.yaml"))}


def shipped_file(folder: str, what: str, name: str) -> Path:
    files = {stem.replace("-", " "): path for stem, path in shipped_files(folder).items()}
    return files[one_of(what, name.lower(), files)]


def path_of(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"expected the path of a file, not {given!r:.60}")
    return Path(given)


def listed_in(text: str) -> list[str]:
    """The parts of an argument that has commas between them, unless it is all one file's name."""
    parts = [text] if os.path.lexists(text) else [part.strip() for part in text.split(",")]
    if not all(parts):
        raise InputError(f"{text!r} has an empty place in its list")
    return parts


def read_text(path: Path) -> str:
    return text_of(read_bytes(path, MAX_TEXT_BYTES + 1), str(path))


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None


def unreadable(path: Path, error: Exception) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(f"{path}: no such file{_neighbour_hint(path)}")
    return InputError(f"{path}: cannot be read: {getattr(error, 'strerror', error)}")


def text_of(data: bytes, title: str, most: int = MAX_TEXT_BYTES) -> str:
    """A file's text, with every kind of line end turned into a newline."""
    if len(data) > most:
        raise InputError(f"{title}: larger than the limit of {most // 2**20} MB")
    text = _decode(data)
    if "\0" in text:
        raise InputError(f"{title}: not a text file")
    if "\r" in text:
        text = re.sub(r"\r+\n?", lambda ends: "\n" * (1 if ends[0][-1] == "\n" else len(ends[0])), text)
    return text.removesuffix("\x1a")  # DOS editors end a file with Ctrl-Z


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _neighbour_hint(path: Path) -> str:
    try:
        names = [other.name for other in path.parent.iterdir() if other.suffix == path.suffix and other.is_file()]
    except OSError:
        return ""
    return f". {choices_hint(path.name, sorted(names))}" if names and path.suffix else ""


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step: a reader sees the old content or the new, whenever we are killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
