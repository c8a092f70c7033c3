"""`logitlab [SOURCE]`: the window."""

from dataclasses import replace
from pathlib import Path

from ..api.source import opened
from ..files.sources import source_kind
from ..model.data.recipe import Recipe
from .arguments import Options
from .console import show_remarks


def open_window(options: Options) -> int:
    document = path = None
    if options.keys() - {"theme"}:
        options = {"source": Recipe().name} | options
        document = opened(options)
        if source_kind(options["source"]) == "document":
            path = Path(options["source"])
        if "steps" in options:
            run = document.current.run()
            run.advance(options["steps"])
            document = replace(document, current=document.current.at(run.frame()))

    from ..ui.launch import launch

    show_remarks()
    return launch(document, path, options.get("theme"))
