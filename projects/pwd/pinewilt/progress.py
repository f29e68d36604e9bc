"""How long loops report their progress. Silent unless a display is set, as the command line does on a terminal."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

display: ContextVar[Callable[[Sequence, str], Iterable] | None] = ContextVar("display", default=None)


def track(items: Sequence[T], description: str) -> Iterable[T]:
    show = display.get()
    return show(items, description) if show else items
