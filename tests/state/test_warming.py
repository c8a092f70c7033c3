import subprocess
import sys
from pathlib import Path

CODE = """
import sys, threading
from logitlab.model.training.scene import Document
from logitlab.state.warming import warm_up_for
from tests.ui.user import generated

plain = generated().current
for scene in (plain, generated(balance="smote").current):
    warm_up_for(Document(plain, (plain, scene), 0))
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()
    print("imblearn" in sys.modules)
"""


def test_imbalanced_learn_is_loaded_ahead_only_for_a_deck_that_resamples():
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", CODE], text=True, cwd=root)
    assert printed.split() == ["False", "True"]
