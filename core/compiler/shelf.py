"""The folder of compiled code. A file's name covers all that went into it, and a checksum covers its bytes."""

import functools
import hashlib
import importlib.metadata
import os
import sys
from pathlib import Path

import platformdirs

from mechgym.core.compiler import machine
from mechgym.core.files import write_atomically

_CHECKSUM_SIZE = hashlib.sha256().digest_size


def folder() -> Path:
    """Outside the package, which may be read-only."""
    return Path(os.environ.get("MECHGYM_CACHE") or platformdirs.user_cache_dir("mechgym"))


@functools.cache
def _toolchain() -> bytes:
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    versions = [importlib.metadata.version(package) for package in ("numba", "llvmlite")]
    return repr((sources, versions, sys.version_info[:2], machine.processor())).encode()


def read(path: Path) -> bytes | None:
    """The stored code, unless it is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, code = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
    return code if hashlib.sha256(code).digest() == checksum else None


def store(path: Path, code: bytes) -> None:
    write_atomically(path, hashlib.sha256(code).digest() + code)


def key_of(digest: str, checked: bool) -> str:
    return hashlib.sha256(_toolchain() + repr((digest, checked)).encode()).hexdigest()[:32]
