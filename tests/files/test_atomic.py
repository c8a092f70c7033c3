import errno
import os
import subprocess
import sys

import pytest

from logitlab.files.atomic import remove_abandoned_drafts, write_atomically
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "work.logitlab"
    path.write_bytes(b"old")
    return path


def is_untouched(path):
    return path.read_bytes() == b"old" and list(path.parent.iterdir()) == [path]


def test_replaces_the_file_and_leaves_nothing_else(old):
    write_atomically(old, iter([b"ne", b"w"]))
    assert {path: path.read_bytes() for path in old.parent.iterdir()} == {old: b"new"}


@pytest.mark.parametrize(
    ("call", "code", "why"),
    [("fsync", errno.ENOSPC, "disk is full"), ("replace", errno.EROFS, "folder is read-only")],
)
def test_a_failing_disk_keeps_the_old_file(old, monkeypatch, call, code, why):
    def fail(*unused):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, call, fail)
    with pytest.raises(InputError, match=why):
        write_atomically(old, b"new")
    assert is_untouched(old)


def test_cancelling_keeps_the_old_file(old):
    task = Task()

    def chunks():
        yield b"half"
        task.cancelled = True

    with pytest.raises(Cancelled):
        task.run(lambda: write_atomically(old, chunks()))
    assert is_untouched(old)


def test_a_read_only_file_is_respected(old):
    old.chmod(0o444)
    with pytest.raises(InputError, match="file is read-only"):
        write_atomically(old, b"new")
    assert is_untouched(old)


def test_a_folder_is_not_a_file_and_is_not_made(tmp_path):
    with pytest.raises(InputError, match="not a file"):
        write_atomically(tmp_path, b"new")
    with pytest.raises(InputError, match="folder does not exist"):
        write_atomically(tmp_path / "absent" / "a.csv", b"new")


@posix
def test_keeps_permissions_and_follows_links(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new", 0o640)


# It writes more than Python buffers, which is 128 KiB from 3.14.
KILLED = """
import os, sys, pathlib
from logitlab.files.atomic import write_atomically
def chunks():
    yield b"private rows" * 100_000
    os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), chunks())
"""


def test_the_draft_of_a_killed_writer_goes_and_that_of_a_live_one_stays(old):
    subprocess.run([sys.executable, "-c", KILLED, old])
    assert not is_untouched(old)
    remove_abandoned_drafts(old.parent)
    assert is_untouched(old)

    def chunks():
        yield b"new" * 100_000
        remove_abandoned_drafts(old.parent)

    write_atomically(old, chunks())
    assert old.read_bytes() == b"new" * 100_000
