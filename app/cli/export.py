"""`logitlab export`: train, then write the kind of file that the ending names."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..api.source import opened
from ..api.training import trained
from ..exports.options import PICTURE_ENDINGS, FigureOptions
from ..files.atomic import write_atomically
from ..files.document import DOCUMENT_ENDING, save_document
from ..files.privacy import EMBEDDING_ENDINGS, alone, holds_table, withholds_rows
from ..files.sources import source_kind
from ..model.support.declarations import changed, specs
from ..model.support.errors import InputError
from ..model.training.scene import Document
from .arguments import DATA_ENDINGS, Options, given, refuse
from .console import tell

_WITHHELD = {
    ".png": "The table's rows stay out of {path}, so it cannot be reopened; "
    "--embed-data puts them in.",
    ".py": "The table's rows stay out of {path}. Export them with the same options and "
    "-o points.csv, then run: python {path} points.csv. Or --embed-data lists them in it.",
}


def export(options: Options) -> int:
    path = Path(options["output"])
    ending = path.suffix.lower()
    _check_destination(path, options["source"])
    figure = _figure(options, ending)
    document = opened(options)
    if not document.deck:
        refuse(options, ["deck"], "needs a document with scenes in its deck")
    frame = trained(document.current, options)
    document = replace(document, current=document.current.at(frame))

    if ending == DOCUMENT_ENDING:
        save_document(path, _part_to_save(document, path, options))
    elif ending == ".csv":
        from ..exports.points import points_csv

        write_atomically(path, points_csv(frame))
    elif ending == ".py":
        from ..exports.script import python_script

        write_atomically(path, python_script(frame, embed_data=figure.embed_data).encode())
    else:
        from ..exports.pictures import export_headless

        export_headless(path, document, frame, figure)
    if ending in _WITHHELD and withholds_rows(frame.experiment.data, embed_data=figure.embed_data):
        tell(_WITHHELD[ending].format(path=path))
    return 0


def _part_to_save(document: Document, path: Path, options: Options) -> Document:
    if _is_source(path, options["source"]):
        return document  # nothing leaves its own file, and its deck must not be lost
    if "deck" in options:
        if holds_table(document) and "embed_data" not in options:
            raise InputError(
                "This deck holds a table's rows. Add --embed-data to copy them too, "
                "or export one scene with --scene."
            )
        return document
    if document.deck and "scene" not in options:
        tell(f"{path} holds only the scene on the canvas; --deck writes every scene.")
    single = alone(document.current)
    if holds_table(single):
        tell(f"{path} is the table's document, so it holds its rows.")
    return single


def _is_source(path: Path, source: str) -> bool:
    with suppress(OSError):  # nothing is there yet
        return source_kind(source) not in ("generated", "builtin") and path.samefile(source)
    return False


def _check_destination(path: Path, source: str) -> None:
    endings = PICTURE_ENDINGS + DATA_ENDINGS
    if path.suffix.lower() not in endings:
        raise InputError(f"Cannot tell the format of {path}: end it in {', '.join(endings)}.")
    if source_kind(source) == "table" and _is_source(path, source):
        raise InputError(f"{path} is the table being read. Export to another file.")


def _figure(options: Options, ending: str) -> FigureOptions:
    if ending not in PICTURE_ENDINGS:
        for_pictures = [name for name in specs(FigureOptions) if name not in ("embed_data", "deck")]
        refuse(options, ["size", *for_pictures], f"is for pictures, not {ending} files")
    if ending not in EMBEDDING_ENDINGS:
        refuse(options, ["embed_data"], f"is for {', '.join(EMBEDDING_ENDINGS)} files")
    if ending not in (".pdf", DOCUMENT_ENDING):
        refuse(options, ["deck"], f"is for .pdf and {DOCUMENT_ENDING} files")
    if ending == ".gif":
        refuse(options, ["filmstrip"], "is for still pictures")
    if "deck" in options:
        for_one_scene = options.keys() - {"source", "output", "size", *specs(FigureOptions)}
        reason = "cannot go with --deck, which shows every scene as it was saved"
        refuse(options, ["filmstrip", *sorted(for_one_scene)], reason)
    size = dict(zip(("width", "height"), options.get("size", ()), strict=False))
    return changed(FigureOptions(), **given(options, FigureOptions), **size)
