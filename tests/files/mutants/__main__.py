"""Each damaged file opens, trains, paints and saves again, or is refused in one line."""

import faulthandler
import os
import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from traceback import format_exc

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pytest import MonkeyPatch

from logitlab.files.document import open_document
from logitlab.files.sources import load_source
from logitlab.model.support.declarations import changed
from logitlab.model.support.errors import InputError
from logitlab.ui.launch import prepare_process
from logitlab.ui.window import Window
from tests.ui.monkey.checks import Checks, hide_offscreen_warnings
from tests.ui.user import User, generated

from . import originals
from .damage import altered, garbled, in_picture

MOST_SECONDS, MOST_BYTES = 90, 4 * 2**30  # for one file. A wait in the window gives up after 60


def mutant(documents, tables, chance):
    """Its name and its contents."""
    if chance.random() < 0.2:
        name = chance.choice(list(tables))
        return name, garbled(tables[name], chance)
    name, content = "a.logitlab", altered(chance.choice(documents), chance)
    if chance.random() < 0.2:
        name, content = "a.png", in_picture(content, chance)
    return name, garbled(content, chance) if chance.random() < 0.1 else content


def outcome_of(path, user, checks, chance):
    try:
        document = load_source(str(path))
    except InputError as refusal:
        assert len(str(refusal).splitlines()) == 1
        return "refused"
    window, saved = user.window, path.with_name("again.logitlab")
    user.notices.clear()
    user.session.open(document)
    user.player.pause()
    user.settle()
    commands = ["back", "step", "step"] + ["revert", "next"] * bool(document.deck)
    extras = [["present", "escape"], ["solve"], ["restart"], ["fit"], ["pin"], ["capture"]]
    for command in commands + chance.choice(extras):
        user.menu(command)
        checks.check(user)
    user.player.pause()
    if chance.random() < 0.2:
        options = changed(window.exporting.default_options(), width=480, height=320)
        window.exporting.write(path.with_name(chance.choice(["again.png", "again.svg"])), options)
    saved.unlink(missing_ok=True)
    window.files.save_to(saved)
    user.settle()
    checks.check(user)
    open_document(saved).current.run()
    assert all(len(text.splitlines()) == 1 for text in user.troubles)
    return "opened"


def run(numbers, seed, folder, checks):
    documents, tables = originals.documents(folder), originals.tables(folder)
    outcomes, user = Counter(), None
    for number in numbers:
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        if user is None:
            user = User(Window(generated(), folder / "home"))
            user.window.resize(900, 520)
        chance = Random(f"{seed} {number}")
        name, content = mutant(documents, tables, chance)
        (folder / name).write_bytes(content)
        try:
            outcomes[outcome_of(folder / name, user, checks, chance)] += 1
        except Exception:
            outcomes["faults"] += 1
            print(f"Fault with --seed {seed} --first {number} ({name})\n{format_exc()}", flush=True)
            user = user.leave()
            checks.errors.clear()
            checks.painted.clear()
        if number % 100 == 99 or number == numbers[-1]:
            print(f"To file {number}: {dict(outcomes)}", flush=True)
            user = user and user.leave()
    return outcomes["faults"]


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=3_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--first", type=int, default=0, help="the number of the first file")
    options = parser.parse_args()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    prepare_process()
    hide_offscreen_warnings()
    with TemporaryDirectory() as name, MonkeyPatch.context() as patch:
        numbers = range(options.first, options.first + options.count)
        failed = run(numbers, options.seed, Path(name), Checks(patch))
    os._exit(bool(failed))  # as the program does, since a solver may still be running
