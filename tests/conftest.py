"""What every test needs before numpy and Qt are imported, and a home of its own."""

import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LOGITLAB_HOME", str(folder))
    return folder


@pytest.fixture
def process(qapp):
    """Set up as the program is. Above all, no garbage is collected on a worker's thread."""
    import gc
    import sys

    from logitlab.ui.launch import prepare_process

    interval = sys.getswitchinterval()
    yield prepare_process()
    gc.collect()  # quick, since all that is older than this test is frozen
    gc.unfreeze()
    gc.enable()
    sys.setswitchinterval(interval)


@pytest.fixture
def export(qapp, tmp_path, capsys):
    """Runs `logitlab export`, and gives the file that it wrote."""

    from logitlab.cli import main

    def run(source, name, *options):
        path = tmp_path / name
        status = main(["export", *map(str, (source, "-o", path, *options))])
        assert status == 0, capsys.readouterr().err
        return path

    return run


@pytest.fixture
def write_table(tmp_path):
    def write(header, rows):
        path = tmp_path / "private-marks.csv"
        lines = [header, *(",".join(map(str, row)) for row in rows)]
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return write


@pytest.fixture
def desktop(home):
    import subprocess

    from tests.desktop import Desktop

    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(":" + server.stdout.readline().strip())
        yield desktop
        for program in desktop.programs:
            program.kill()
            program.wait()
        server.terminate()
