from pathlib import Path

import pytest

from logitlab.cli import main

CASES = {
    "fit": "SOURCE",
    "fti": "neither a file nor",
    "fit absent.csv": "absent.csv",
    "fit .": "Cannot read",
    "fit moons --nonsense": "--nonsense",
    "fit moons --deg 2": "--deg",
    "fit moons --degree two": "--degree",
    "fit moons --degree 11": "degree cannot be 11",
    "fit moons --lambda -1": "lambda cannot be",
    "fit moons --lambda nan": "lambda cannot be",
    "fit moons --rate inf": "rate cannot be",
    "fit moons --points 2000000": "points cannot be",
    "fit moons --steps -1": "--steps",
    "fit moons --start 1,2": "10 starting weights",
    "fit moons --start 1,,2": "--start",
    "fit moons --degree 1 --start nan,1,1": "finite",
    "fit moons --classes 3": "two classes",
    "fit moons --x x1": "--x is for tables",
    "fit moons --scene 1": "--scene is for",
    "fit moons --size 800x600": "--size",
    "fit moons --optimizer newton --penalty l1": "second derivative",
    "fit moons --batch-size 4": "needs --optimizer sgd",
    "fit moons --momentum 0.5": "needs --optimizer momentum",
    "fit moons --class-weights 1,2": "needs --balance weights",
    "fit moons --balance weights --class-weights 1,2,3": "one weight for each class",
    "fit moons --confidence 0.8": "--test-fraction",
    "fit iris --threshold 0.3": "two classes",
    "fit iris --loss squared": "two classes",
    "fit iris --noise 1": "--noise is for generated",
    "fit iris --sheet a": "--sheet is for tables",
    "fit breast-cancer --degree 3": "2,000",
    "fit marks.csv --x height": "height",
    "fit marks.csv --sheet a": "workbook",
    "fit marks.csv --encoding klingon": "klingon",
    "fit broken.logitlab": "damaged",
    "fit broken.png": "not a PNG",
    "fit saved.logitlab --scene 1": "no scene 1",
    "fit saved.logitlab --label 2": "--label is for tables",
    "fit saved.logitlab --optimizer newton --penalty l1": "second derivative",
    "export moons": "-o",
    "export moons -o a.bmp": ".svg",
    "export moons -o absent/a.csv": "folder does not exist",
    "export moons -o a.png --size big": "1920x1080",
    "export moons -o a.png --size 9x9": "width cannot be",
    "export moons -o a.png --filmstrip 1,-2": "filmstrip cannot be",
    "export moons -o a.csv --no-legend": "--no-legend is for pictures",
    "export moons -o a.svg --embed-data": ".png",
    "export moons -o a.pdf --deck": "documents",
    "export saved.logitlab -o a.pdf --deck": "scenes in its deck",
    "export saved.logitlab -o a.pdf --deck --steps 3": "cannot go with --deck",
    "export marks.csv -o ./marks.csv": "the table being read",
    "moons --json": "--json",
}


@pytest.mark.parametrize(("command", "cause"), CASES.items(), ids=list(CASES))
def test_exits_2_with_one_line_and_touches_nothing(command, cause, capsys, logitlab, table):
    logitlab("export", "moons", "-o", "saved.logitlab")
    Path("broken.logitlab").write_bytes(Path("saved.logitlab").read_bytes()[:500])
    Path("broken.png").write_text("words")
    before = {path: path.read_bytes() for path in Path().iterdir()}

    assert main(command.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    assert cause in printed.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_late_refusal_is_still_the_only_line(capsys, table):
    assert main(["export", str(table), "-o", "absent/a.csv"]) == 2
    assert capsys.readouterr().err.count("\n") == 1
