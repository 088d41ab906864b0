"""Messages on stderr, and a progress bar that is drawn only when that is a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.progress import Progress

# Importing rich would add a tenth to a shorter run.
FIRST_DRAW_SECONDS = 1.0
REDRAW_SECONDS = 0.2


def notify(message: str) -> None:
    click.echo(message, err=True)


@contextmanager
def progress(
    description: str, total: float | None = None, unit: str = "bytes", *, hidden: bool = False
) -> Iterator[Callable[[float], None]]:
    """Yield `advance(amount)`. The bar appears once the work has lasted a moment, and then goes."""
    if hidden or not (sys.stderr and sys.stderr.isatty()):
        yield lambda amount: None
        return
    bar = _Bar(description, total, unit)
    try:
        yield bar.advance
    finally:
        bar.close()


class _Bar:
    """Draws from `advance`, since a drawing thread would make it unsafe to fork workers."""

    def __init__(self, description: str, total: float | None, unit: str) -> None:
        self._description, self._total, self._unit = description, total, unit
        self._done = 0.0
        self._due = time.monotonic() + FIRST_DRAW_SECONDS
        self._display: Progress | None = None

    def advance(self, amount: float) -> None:
        self._done += amount
        if time.monotonic() < self._due:
            return
        if self._display is None:
            self._display = _build_display(self._unit, self._total is not None)
            self._display.add_task(self._description, total=self._total, completed=int(self._done))
            self._display.start()
        self._display.update(self._display.task_ids[0], completed=self._done, refresh=True)
        self._due = time.monotonic() + REDRAW_SECONDS

    def close(self) -> None:
        self._due = float("inf")
        if self._display is not None:
            self._display.stop()


def _build_display(unit: str, has_total: bool) -> "Progress":
    from rich import progress as bars
    from rich.console import Console

    amounts: list[bars.ProgressColumn]
    if unit == "bytes":
        amounts = [bars.DownloadColumn(), bars.TransferSpeedColumn()]
    else:
        count = "{task.completed:,.0f}" + ("/{task.total:,.0f}" if has_total else "")
        amounts = [bars.TextColumn(f"{count} {unit}")]
    return bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        *amounts,
        bars.TimeRemainingColumn() if has_total else bars.TimeElapsedColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
