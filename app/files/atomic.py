"""Writing a file so that it holds either the old contents or the new, never a part."""

import errno
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..model.support.errors import InputError
from ..model.support.tasks import check_in
from ..model.support.translation import tr

_DRAFT = ".logitlab-{}.tmp"

Stamp = tuple[int, int, int]


def stamp_of(path: Path) -> Stamp | None:
    """Differs once anyone has written the file again. None if it is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino % 2**63


def remove_abandoned_drafts(folder: Path) -> None:
    """A program that is killed as it writes leaves its draft, which may hold a private table."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            with suppress(OSError):
                with draft.open("rb") as file:
                    _hold(file.fileno())
                    if not os.fstat(file.fileno()).st_size:
                        continue  # its writer may not hold it yet, and it holds nothing
                draft.unlink()


def _hold(descriptor: int) -> None:
    """Raises if another writer holds the file. Windows itself refuses to remove an open one."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def write_atomically(path: Path, chunks: bytes | Iterable[bytes]) -> None:
    try:
        # Replacing a link would cut it off from the file that it names.
        _replace(Path(os.path.realpath(path)), [chunks] if isinstance(chunks, bytes) else chunks)
    except OSError as error:
        raise refusal(path.name, reason_for(error)) from error


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    permissions = _permissions(target)
    remove_abandoned_drafts(target.parent)
    draft = target.with_name(_DRAFT.format(os.urandom(8).hex()))
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # some network drives have no locks
                _hold(file.fileno())
            if permissions is not None:
                with suppress(PermissionError):  # memory sticks have no permissions to set
                    draft.chmod(permissions)
            for chunk in chunks:
                check_in()
                file.write(chunk)
            file.flush()
            os.fsync(file.fileno())
            check_in()
            if sys.platform == "win32":
                file.close()  # elsewhere it stays open, and so held, until it has its name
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
        raise refusal(target.name, tr("it is a folder or a device, not a file"))
    if not (mode & 0o222 and os.access(target, os.W_OK)):
        raise refusal(target.name, tr("the file is read-only"))
    return stat.S_IMODE(mode)


def reason_for(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("the disk is full")
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return tr("its folder does not exist")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr("its folder is read-only, or another program has the file open")
    return error.strerror or str(error)


def refusal(name: str, reason: str) -> InputError:
    return InputError(tr("Cannot write {name}: {reason}.", name=name, reason=reason))
