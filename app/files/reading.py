"""Reading a whole file, with the reason in plain words where that fails."""

from pathlib import Path

from ..model.support.errors import InputError
from ..model.support.translation import tr


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.exists():
            raise InputError(tr("There is no file {name}.", name=path))
        if not path.is_file():
            raise InputError(tr("{name} is a folder or a device, not a file.", name=path))
        if path.stat().st_size > limit:
            raise InputError(
                tr("{name} is over the limit of {mb:,} MB.", name=path.name, mb=limit // 10**6)
            )
        return path.read_bytes()
    except OSError as error:
        reason = error.strerror or str(error)
        raise InputError(tr("Cannot read {name}: {reason}.", name=path, reason=reason)) from None
