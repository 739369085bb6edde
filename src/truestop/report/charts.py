"""The page's charts, as SVG that pygal draws. They hold only numbers and dates, and the page's styles colour them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from xml.etree.ElementTree import tostring

import pygal
from markupsafe import Markup
from pygal.etree import etree
from pygal.style import Style

from truestop.core.parts import Json

_MOST_LABELS = 5
_LOOK: dict[str, Any] = {
    "width": 440,
    "height": 200,
    "margin": 4,
    "margin_top": 14,
    "margin_right": 26,
    "spacing": 6,
    "max_scale": 5,
    "min_scale": 2,
    "order_min": 0,
    "show_legend": False,
    "truncate_label": -1,
    "value_formatter": "{:,.0f}".format,
    "x_value_formatter": "{:,.0f}".format,
    "style": Style(label_font_size=13, major_label_font_size=13),
    "css": [],
    "js": [],
}


def over_time(figures: Json, series: Mapping[str, str]) -> Markup:
    """Return stacked bars of these counts for each period, or nothing if all are 0."""
    periods = figures["periods"]
    if not any(period[name] for period in periods for name in series):
        return Markup()
    labels = [_label(period["start"], figures["seconds"]) for period in periods]
    every = -(-len(labels) // _MOST_LABELS)
    chart = pygal.StackedBar(**_LOOK, x_labels=labels, x_labels_major_every=every, show_minor_x_labels=False)
    for name, title in series.items():
        chart.add(title, [period[name] or None for period in periods])
    return _svg(chart)


def against_the_cap(lengths: Json) -> Markup:
    """Return the histogram of output tokens, with a line at each cap that is near enough to show."""
    bars = lengths["histogram"]
    widest = bars[-1]["up_to"]
    caps = [cap for cap in lengths["caps"] if cap <= 3 * widest]
    end = max([widest, *caps]) * 1.04
    tallest = max(bar["whole"] + bar["cut"] for bar in bars)
    chart = pygal.Histogram(**_LOOK, xrange=(0, end))
    # A histogram does not stack, so the cut replies stand behind the whole ones, as tall as both.
    chart.add("all", [(bar["whole"] + bar["cut"], bar["above"], bar["up_to"]) for bar in bars if bar["cut"]])
    chart.add("whole", [(bar["whole"], bar["above"], bar["up_to"]) for bar in bars if bar["whole"]])
    chart.add("cap", [(tallest * 1.05, cap, cap + end / 220) for cap in caps])
    return _svg(chart)


def _label(start: str, seconds: int) -> str:
    time = datetime.fromisoformat(start)
    if seconds < 60:
        return f"{time:%H:%M:%S}"
    if seconds < 3600:
        return f"{time:%H:%M}"
    if seconds < 86_400:
        return f"{time.day} {time:%b %H}h"
    if seconds < 7 * 86_400:
        return f"{time.day} {time:%b}"
    return f"{time:%Y-%m-%d}"


def _svg(chart: Any) -> Markup:
    """Return the drawing alone, without pygal's own script, styles, ids and data for tooltips."""
    etree.to_etree()  # Where lxml is installed, pygal would build its kind of tree.
    root = chart.render_tree()
    for parent in list(root.iter()):
        for child in list(parent):
            if child.tag in ("defs", "desc", "title", "script") or not isinstance(child.tag, str):
                parent.remove(child)
    root.attrib = {"viewBox": root.get("viewBox"), "aria-hidden": "true"}
    return Markup(tostring(root, encoding="unicode"))
