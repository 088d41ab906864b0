"""Matplotlib figures in the reports' style, as images that live inside the page."""

import warnings
from base64 import b64encode
from io import BytesIO

from textnorm.errors import needs_extra

with needs_extra("embeddings"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers can tell apart.
PALETTE = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
INK = "#1c2430"
MUTED = "#5b6675"
RULE = "#dde2e8"


def new_chart(width: float = 6.4, height: float = 3.6) -> tuple[Figure, Axes]:
    """An empty chart. It uses no pyplot state, so it needs no display and no closing."""
    figure, [axes] = new_panels(1, width, height)
    return figure, axes


def new_panels(count: int, width: float, height: float) -> tuple[Figure, list[Axes]]:
    """A row of empty charts that share their scales."""
    figure = Figure(figsize=(width, height), layout="constrained")
    panels = figure.subplots(1, count, sharex=True, sharey=True, squeeze=False)[0]
    return figure, list(map(_style, panels))


def _style(axes: Axes) -> Axes:
    axes.set_prop_cycle(color=PALETTE)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(RULE)
    axes.tick_params(color=RULE, labelcolor=INK, labelsize=9)
    axes.grid(color=RULE, linewidth=0.6)
    axes.set_axisbelow(True)
    return axes


def inline(figure: Figure) -> str:
    """The figure as a data URI, for the `src` of an `img`.

    Words stay text in the SVG. The reader's browser shapes them, so the machine that writes the
    report needs no font for their script.
    """
    svg = BytesIO()
    with (
        matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "textnorm"}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + b64encode(svg.getvalue()).decode()
