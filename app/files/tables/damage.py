"""One plain message for whatever a library raises on a damaged file."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...model.support.errors import InputError
from ...model.support.tasks import Cancelled
from ...model.support.translation import tr


def damaged(kind: str) -> str:
    return tr("The {kind} file is damaged or cut short. Save it again, or as CSV.", kind=kind)


@contextmanager
def reporting_damage(message: str) -> Iterator[None]:
    try:
        yield
    except (InputError, Cancelled, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in a library written in Rust is not an Exception
        raise InputError(message) from error
