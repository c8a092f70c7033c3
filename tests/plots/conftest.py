import pytest

from logitlab.cli import main


@pytest.fixture
def export(qapp, tmp_path, capsys):
    """Runs `logitlab export`, and gives the file that it wrote."""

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
