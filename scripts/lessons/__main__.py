"""Write resources/lessons.logitlab. tests/lessons checks what each lesson claims."""

from dataclasses import replace
from pathlib import Path

import descent
import imbalance
import loss
import many_classes
import model
import overfitting
import studies

from logitlab.files.document import save_document
from logitlab.model.training.scene import Document

TARGET = Path(__file__).parents[2] / "resources" / "lessons.logitlab"
# Nothing is shown before it is taught.
CHAPTERS = (model, loss, descent, overfitting, many_classes, imbalance, studies)


def main():
    deck = []
    for chapter in CHAPTERS:
        first, *rest = (make() for make in chapter.LESSONS)
        deck += [replace(first, chapter=chapter.TITLE), *rest]
    save_document(TARGET, Document(deck[0], tuple(deck), 0))


if __name__ == "__main__":
    main()
