"""Folders and zip files with whatever a test puts in them."""

import io
import zipfile


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """The bytes of a zip file. `files` maps names to text or bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
