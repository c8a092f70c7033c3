"""The commands that a talk is made and given with."""

from collections.abc import Iterator
from functools import partial

from ...model.support.translation import tr
from ...state import deck
from .shell import Shell
from .table import Command


def talk_commands(window: Shell) -> Iterator[Command]:
    store, player, presenter = window.session.store, window.session.player, window.presenter

    def go_to(position: int) -> None:
        if position != store.document.position:
            deck.go_to(store, position)
        window.page.board.take_focus()

    def turn(by: int) -> None:
        """A click never does something that the audience cannot see."""
        if presenter.blank:
            presenter.set_blank(False)
        elif not (by > 0 and player.play_if_waiting()):
            deck.turn(store, by)
        window.page.board.take_focus()  # or Space would go into the next scene's title

    def can_turn(by: int) -> bool:
        has_cue = presenter.blank or (by > 0 and player.waiting)
        return has_cue or deck.neighbour(store.document, by) is not None

    def has_deck() -> bool:
        return bool(store.document.deck)

    def capture() -> None:
        deck.capture(store)
        if window.page is window.desk:
            window.desk.name_scene()
        else:
            store.say(tr("Captured as “{title}”.", title=store.scene.title))

    for name, by, text, key in (
        ("next", 1, tr("Next scene"), "PgDown ]"),
        ("previous", -1, tr("Previous scene"), "PgUp ["),
    ):
        yield Command(name, text, partial(turn, by), key, enabled=partial(can_turn, by))
    yield Command("first", tr("First scene"), partial(go_to, 0), "Home", enabled=has_deck)
    yield Command(
        "last",
        tr("Last scene"),
        lambda: go_to(len(store.document.deck) - 1),
        "End",
        enabled=has_deck,
    )
    yield Command(
        "blank",
        tr("Blank the screen"),
        lambda: presenter.set_blank(not presenter.blank),
        "K",
        checked=lambda: presenter.blank,
        enabled=lambda: window.presenting,
        stage_keys="B",  # which a clicker's blank button sends
    )
    yield Command(
        "pick",
        tr("Pick a lesson or scene…"),
        partial(_pick, window),
        "Ctrl+G",
    )
    yield Command("capture", tr("Capture scene"), capture, "Ctrl+K")


def _pick(window: Shell) -> None:
    from ..dialogs.picker import show_picker

    show_picker(window.desk, window.session, window.theme)
