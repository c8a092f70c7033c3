"""Options in, text out. All policy is in `api`."""

from collections.abc import Sequence
from pathlib import Path

from ..api.arguments import parse
from ..api.options import Options
from ..files.sources import source_kind
from .console import show_remarks, show_result, with_progress


def run(argv: Sequence[str]) -> None:
    try:
        verb, options = parse(argv)
    except SystemExit:  # --help or --version
        return
    {"fit": _fit, "export": _export, "": _window}[verb](options)


def _fit(options: Options) -> None:
    import json

    from ..api.report import report
    from ..api.results import results
    from ..api.training import fitted

    document, frame = fitted(options)
    found = results(frame, document.current.view.confidence, options.get("predict", ()))
    if "json" in options and not found["coefficients_precise"]:
        options.tell(
            'In the data\'s units this model loses digits: predict with "centred" instead.'
        )
    show_remarks(options.remarks)
    show_result(json.dumps(found, allow_nan=False) if "json" in options else report(frame, found))


def _export(options: Options) -> None:
    from ..api.exporting import checked_figure, export, paint_here
    from ..api.training import fitted

    checked_figure(options)
    document, frame = fitted(options)
    with_progress(lambda: export(document, frame, options, paint_here))
    show_remarks(options.remarks)


def _window(options: Options) -> None:
    document = None
    if options.keys() - {"theme"}:
        from ..api.source import opened_for_window

        document = opened_for_window(options)
    is_file = document and source_kind(options["source"]) == "document"
    show_remarks(options.remarks)

    from ..ui.importing import speed_up_imports

    speed_up_imports()
    from ..ui.launch import launch

    path = Path(options["source"]) if is_file else None
    launch(document, path, options.get("theme"), remarks=options.remarks)
