"""`logitlab export`: train, then write the kind of file that the ending names."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..files.atomic import write_atomically
from ..files.document import DOCUMENT_ENDING, save_document
from ..files.sources import source_kind
from ..model.settings import changed, specs
from ..model.words import InputError
from ..plots.figure_options import PICTURE_ENDINGS, FigureOptions
from .arguments import DATA_ENDINGS, Options, given, refuse
from .opening import opened
from .training import trained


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
        save_document(path, document)
    elif ending == ".csv":
        from ..files.points import points_csv

        write_atomically(path, points_csv(frame))
    elif ending == ".py":
        from ..files.script import python_script

        write_atomically(path, python_script(frame, embed_data=figure.embed_data).encode())
    else:
        from ..plots.export import export_headless

        export_headless(path, document, frame, figure)
    return 0


def _check_destination(path: Path, source: str) -> None:
    endings = PICTURE_ENDINGS + DATA_ENDINGS
    if path.suffix.lower() not in endings:
        raise InputError(f"Cannot tell the format of {path}: end it in {', '.join(endings)}.")
    with suppress(OSError):  # nothing is there yet
        if source_kind(source) == "table" and path.samefile(source):
            raise InputError(f"{path} is the table being read. Export to another file.")


def _figure(options: Options, ending: str) -> FigureOptions:
    if ending not in PICTURE_ENDINGS:
        refuse(options, ["size", *specs(FigureOptions)], f"is for pictures, not {ending} files")
    if ending != ".png":
        refuse(options, ["embed_data"], "is for .png files")
    if ending != ".pdf":
        refuse(options, ["deck"], "is for .pdf files")
    if ending == ".gif":
        refuse(options, ["filmstrip"], "is for still pictures")
    if "deck" in options:
        for_one_scene = options.keys() - {"source", "output", "size", *specs(FigureOptions)}
        reason = "cannot go with --deck, which shows every scene as it was saved"
        refuse(options, ["filmstrip", *sorted(for_one_scene)], reason)
    size = dict(zip(("width", "height"), options.get("size", ()), strict=False))
    return changed(FigureOptions(), **given(options, FigureOptions), **size)
