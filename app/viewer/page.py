"""The viewer as one HTML file, and the data that it is given."""

import base64
import functools
import gzip
import hashlib
import json
from collections.abc import Mapping
from importlib import resources
from typing import Any

import pydantic_core

from mechgym.viewer.art import Art
from mechgym.viewer.reel import TABLES, Reel

_SCRIPTS = ("dom", "reel", "counters", "camera", "map", "sheets", "journal", "timeline", "play", "main")


def _static(name: str) -> str:
    return resources.files("mechgym.viewer").joinpath("static", name).read_text(encoding="utf-8")


@functools.cache
def _script() -> str:
    return '"use strict";\n' + "\n".join(_static(f"{name}.js") for name in _SCRIPTS)


def policy(may_call_home: bool) -> str:
    """Only our own script runs, and it can reach nothing but the server that it came from."""
    digest = base64.b64encode(hashlib.sha256(_script().encode()).digest()).decode()
    rules = f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:"
    return rules + "; connect-src 'self'" * may_call_home


def update_of(reel: Reel, art: Art, known: Mapping[str, int]) -> dict[str, Any]:
    """What a page lacks, given how much of each table, and how many moments, it has."""
    lists = {name: getattr(reel.tables, name) for name in TABLES} | {"moments": reel.moments}
    firsts = {name: min(known.get(name, 0), len(items)) for name, items in lists.items()}
    parts = {name: {"from": first, "items": lists[name][first:]} for name, first in firsts.items()}
    parts["patches"] = {"from": firsts["maps"], "items": art.patches(firsts["maps"])}
    return pydantic_core.to_jsonable_python({"heading": reel.heading, "style": art.style(), "parts": parts})  # type: ignore[no-any-return]


def page_of(reel: Reel | None) -> str:
    """Without a reel, it asks its server for a game. The data is packed, so no name in it can be taken for markup."""
    update = b"" if reel is None else json.dumps(update_of(reel, Art(reel), {}), separators=(",", ":")).encode()
    pieces = {
        "POLICY": policy(may_call_home=reel is None),
        "STYLE": _static("style.css"),
        "SCRIPT": _script(),
        "SOURCE": "server" if reel is None else "file",
        "REEL": base64.b64encode(gzip.compress(update, 6, mtime=0)).decode(),
    }
    return functools.reduce(lambda page, name: page.replace(f"@{name}@", pieces[name]), pieces, _static("page.html"))
