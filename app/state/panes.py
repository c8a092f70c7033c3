"""Commands on the board's panes."""

from ..model.training.view import MOST_PANES
from ..plots.catalogue import VIEWS, view_kind
from .store import Store


def show(store: Store, pane: int, name: str) -> None:
    board = store.view.board
    store.look(board=(*board[:pane], name, *board[pane + 1 :]))


def show_next(store: Store, pane: int, by: int = 1) -> None:
    """The next view in the table that no other pane has."""
    names, board = list(VIEWS)[::by], store.view.board
    place = names.index(view_kind(board[pane]).name)
    show(store, pane, next(name for name in names[place:] + names[:place] if name not in board))


def can_add(store: Store) -> bool:
    return len(store.view.board) < MOST_PANES


def add(store: Store) -> None:
    board = store.view.board
    if can_add(store):
        store.enlarge(None)
        store.look(board=(*board, next(name for name in VIEWS if name not in board)))


def close(store: Store, pane: int) -> None:
    board = store.view.board
    if len(board) > 1:
        store.enlarge(None)
        store.look(board=board[:pane] + board[pane + 1 :])


def enlarge_or_restore(store: Store, pane: int) -> None:
    store.enlarge(pane if store.enlarged is None else None)
