"""Ends the real program in mid-work, by a kill or by a quit, and sees what is left."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep, time

import numpy as np

from logitlab.files.document import open_document

from .interrupted import ERRANDS, edits_in
from .starting import ROOT

STATED_DELAY = 2.0  # the manual's, from an edit to its autosave
GIVE_UP_SECONDS = 60
SOURCES = ("", "moons --points 200000 --degree 8", "spirals --classes 10 --degree 10 --lambda 0")
MOMENTS = ("autosave", "save", "edit")


def start(home, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.interrupted", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | {"LOGITLAB_HOME": str(home)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def quits(count):
    """Gives the number that failed, as `kills` does."""
    random, failures = np.random.default_rng(0), 0
    with TemporaryDirectory() as home:
        for number in range(count):
            source, errand = SOURCES[number % len(SOURCES)], list(ERRANDS)[number % len(ERRANDS)]
            program = start(home, errand, delay := random.integers(900), *source.split())
            errors = program.communicate(timeout=GIVE_UP_SECONDS)[1]
            if program.returncode or "Traceback" in errors:
                failures += 1
                print(source, errand, delay, program.returncode, errors)
    print(f"{count - failures} of {count} quits in mid-work exited 0")
    return failures


def kills(count):
    """Each start is judged on what the kill before it left, and is then killed in its turn."""
    random, failures, made, killed_at, errors = np.random.default_rng(0), 0, {}, 0, ""
    print("kill  during    drafts left  edits kept  oldest edit lost")
    with TemporaryDirectory() as name:
        folder, report = Path(name), ""
        for number in range(count + 1):
            saved = folder / f"folder-{number}" / "talk.logitlab"
            saved.parent.mkdir()
            with start(folder / "home", "edit", saved) as program:
                try:
                    kept = int(program.stdout.readline() or sys.exit(program.stderr.read()))
                    age = max((killed_at - t for edit, t in made.items() if edit > kept), default=0)
                    faults = ["work lost"] * (age > STATED_DELAY) + _faults_in(folder)
                    faults += [errors] * ("Traceback" in errors)
                    failures += bool(faults)
                    if number:
                        print(f"{report} {kept:11} {age:15.2f} s ", *faults, flush=True)
                    moment = MOMENTS[number % len(MOMENTS)]
                    if number < count:
                        print(file=program.stdin, flush=True)
                        # The first kill comes during the first autosave of all.
                        sleep(random.uniform(2, 4) * bool(number))
                        _wait_for(moment, folder / "home" if moment == "autosave" else saved.parent)
                finally:
                    killed_at = time()
                    program.kill()
                journal, errors = program.stdout.read(), program.stderr.read()
            made = {int(edit): float(at) for edit, at in map(str.split, journal.splitlines())}
            report = f"{number + 1:4}  {moment:9} {len(_drafts(folder)):11}"
    print(f"{count - failures} of {count} kills lost nothing and left no hidden copy")
    return failures


def _wait_for(moment, folder):
    deadline = time() + GIVE_UP_SECONDS
    while moment != "edit" and not _drafts(folder):
        assert time() < deadline, f"no {moment} began"
        sleep(0.001)


def _drafts(folder):
    """Hidden files with something in them."""
    found = []
    for path in folder.rglob(".*"):
        try:
            found += [path] * bool(path.stat().st_size)
        except FileNotFoundError:  # it has just been given its name
            continue
    return found


def _faults_in(folder):
    deadline = time() + STATED_DELAY  # the program tidies up in the background
    while _drafts(folder) and time() < deadline:
        sleep(0.05)
    for saved in folder.glob("*/talk.logitlab"):
        edits_in(open_document(saved))
        saved.unlink()
    return [f"hidden copy in {path.parent.name}" for path in _drafts(folder)]
