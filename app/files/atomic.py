"""Writing a file so that it holds either the old contents or the new, never a part."""

import errno
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..model.task import check_in
from ..model.words import InputError, tr


def write_atomically(path: Path, chunks: bytes | Iterable[bytes]) -> None:
    try:
        # Replacing a link would cut it off from the file that it names.
        _replace(Path(os.path.realpath(path)), [chunks] if isinstance(chunks, bytes) else chunks)
    except OSError as error:
        raise _refusal(path, _reason(error)) from None


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    permissions = _permissions(target)
    draft = target.with_name(f".logitlab-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if permissions is not None:
                with suppress(PermissionError):  # memory sticks have no permissions to set
                    draft.chmod(permissions)
            for chunk in chunks:
                check_in()
                file.write(chunk)
            file.flush()
            os.fsync(file.fileno())
        check_in()
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _permissions(target: Path) -> int | None:
    """Those of the file to be replaced. A rename would ignore them, so they are checked here."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise _refusal(target, tr("it is a folder or a device, not a file"))
    if not (mode & 0o222 and os.access(target, os.W_OK)):
        raise _refusal(target, tr("the file is read-only"))
    return stat.S_IMODE(mode)


def _reason(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("the disk is full")
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return tr("its folder does not exist")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr("its folder is read-only, or another program has the file open")
    return error.strerror or str(error)


def _refusal(path: Path, reason: str) -> InputError:
    return InputError(tr("Cannot write {name}: {reason}.", name=path.name, reason=reason))
