"""Writes a trained model as the kind of file that the ending names."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..exports.formats import FORMATS, OPTIONAL, PAGE_ENDING, Contents, Format, format_of
from ..exports.options import FigureOptions
from ..exports.sizes import check_font_size, in_unit, size_of, sized
from ..exports.subject import Subject
from ..files.atomic import write_atomically
from ..files.document import DOCUMENT_ENDING
from ..files.privacy import alone, holds_table, withholds_rows
from ..files.sources import Source, source_kind
from ..model.support.declarations import changed, specs
from ..model.support.errors import InputError
from ..model.training.frame import Frame
from ..model.training.scene import Document
from ..plots.picture import Picture
from .looks import has_slider
from .options import Options
from .source import SAVED

Painter = Callable[[Format, Subject], Contents]

_WITHHELD = {
    ".png": "The table's rows stay out of {path}, so it cannot be reopened; "
    "--embed-data puts them in.",
    ".py": "The table's rows stay out of {path}. Export them with the same options and "
    "-o points.csv, then run: python {path} points.csv. Or --embed-data lists them in it.",
}


def checked_figure(options: Options) -> FigureOptions:
    """Refuses, before any training, a destination or an option that would not work."""
    path, source = Path(options["output"]), options["source"]
    kind = format_of(path)
    if kind.lack:
        raise InputError(kind.lack)
    if source_kind(source) == "table" and _is_source(path, source):
        raise InputError(f"{path} is the table being read. Export to another file.")
    if not kind.is_picture:
        for_pictures = [name for name in specs(FigureOptions) if name not in ("embed_data", "deck")]
        if kind.ending == DOCUMENT_ENDING:
            for_pictures.remove("content")  # a document keeps it as its board
        else:
            for_pictures += ["compare", "band", "bootstrap", "sweep", "hold", "range"]
        options.refuse(["size", *for_pictures], f"is for pictures, not {kind.ending} files")
    for name in OPTIONAL:
        if name not in kind.takes:
            takers = ", ".join(each.ending for each in FORMATS.values() if name in each.takes)
            options.refuse([name], f"is for {takers} files")
    if "deck" in options:
        for_one_scene = options.keys() - {"source", "output", "size", *specs(FigureOptions)}
        reason = "cannot go with --deck, which shows every scene as it was saved"
        options.refuse(["filmstrip", "animate", *sorted(for_one_scene)], reason)
    if kind.ending == PAGE_ENDING:
        options.refuse(["size", "dpi", "font_size"], "is not for a web page, which fits itself")
    animate, values = options.get("compare" if has_slider(options) else "animate", ("run", ()))
    if "animate" in options:
        options.refuse([animate], "is the setting that --animate varies")
    motion = {"animate": animate, "values": values}
    figure = changed(FigureOptions(), **options.of(FigureOptions) | motion)
    size = options.get("size", size_of(figure))
    if size.unit == "px" and "dpi" in options:
        figure = in_unit(sized(figure, size), "in")
    else:
        figure = sized(figure, size)
    check_font_size(figure)
    return figure


def export(document: Document, frame: Frame, options: Options, paint: Painter) -> None:
    path, figure = Path(options["output"]), checked_figure(options)
    kind, scene = format_of(path), document.current
    if not document.deck:
        options.refuse(["deck"], "needs a document with scenes in its deck")
    if kind.ending == DOCUMENT_ENDING:
        document = _part_to_save(document, path, options)
    if not figure.content and source_kind(options["source"]) not in SAVED:
        figure = changed(figure, content=_usual_content(kind, figure, frame))
    subject = Subject(document, Picture.of(scene, frame), figure)
    write_atomically(path, paint(kind, subject) if kind.is_picture else kind.make(subject))
    data = frame.experiment.data
    if kind.ending in _WITHHELD and withholds_rows(data, embed_data=figure.embed_data):
        options.tell(_WITHHELD[kind.ending].format(path=path))


def _usual_content(kind: Format, figure: FigureOptions, frame: Frame) -> tuple[str, ...]:
    if figure.animate == "turn":
        return ("probability-3d",)
    if kind.ending == PAGE_ENDING:
        return ()  # the whole board
    has_descent = kind.is_animated or not frame.solved
    return ("canvas", "loss") if frame.rivals and has_descent else ("canvas",)


def paint_here(kind: Format, subject: Subject) -> Contents:
    """For a process of our own, in which Qt may be started."""
    from ..exports.pictures import start_qt_without_display

    start_qt_without_display()
    return kind.make(subject)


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
        options.tell(f"{path} holds only the scene on the canvas; --deck writes every scene.")
    single = alone(document.current)
    if holds_table(single):
        options.tell(f"{path} is the table's document, so it holds its rows.")
    return single


def _is_source(path: Path, source: Source) -> bool:
    if not isinstance(source, str):
        return False
    with suppress(OSError):  # nothing is there yet
        return source_kind(source) in ("table", "document", "png") and path.samefile(source)
    return False
