"""Lets monkeys loose, one after another, on a laptop with a projector. It needs no display."""

import faulthandler
import gc
import json
import os
import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from traceback import format_exc

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from pytest import MonkeyPatch

from logitlab.ui.launch import prepare_process
from tests.ui.stage.test_two_screens import SCREENS

from .checks import hide_offscreen_warnings
from .monkey import Monkey

ACTIONS_PER_LIFE = 500
MOST_SECONDS_PER_LIFE = 300


def start_qt():
    # A full path on Windows would have a colon, which ends Qt's option.
    with TemporaryDirectory() as folder, chdir(folder):
        Path("screens.json").write_text(json.dumps({"screens": SCREENS}))
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        prepare_process()


def run(actions, seed, life):
    """Gives the number of faults, each of which is printed and ends its monkey's life."""
    done, seconds, faults = Counter(), Counter(), 0
    while (left := actions - done.total()) > 0:
        faulthandler.dump_traceback_later(MOST_SECONDS_PER_LIFE, exit=True)  # it has hung
        with TemporaryDirectory() as folder, MonkeyPatch.context() as patch:
            monkey = Monkey(np.random.default_rng([seed, life]), Path(folder), patch)
            try:
                monkey.live(min(left, ACTIONS_PER_LIFE))
            except Exception:
                faults += 1
                steps = " ".join(filter(None, monkey.log[-80:]))
                print(f"Fault in life {life}, after {steps}\n{format_exc()}")
                monkey.user.leave()
        done, seconds, life = done + monkey.done, seconds + monkey.seconds, life + 1
        gc.collect()
        print(f"{done.total():,} actions, {faults} faults, {process_time():.0f} s", flush=True)
    for name, total in seconds.most_common():
        print(f"{name:18} {done[name]:6,} x {1000 * total / done[name]:4.0f} ms")
    return faults


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--life", type=int, default=0, help="the number of the first life")
    options = parser.parse_args()
    faulthandler.enable()
    start_qt()
    hide_offscreen_warnings()
    failed = run(options.actions, options.seed, options.life)
    sys.stdout.flush()
    os._exit(bool(failed))  # as the program does, since a solver may still be running
