"""The report's charts, as SVG inside the page. Positions are percentages, so they fit any width."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from nippon.lab.balance.estimates import Estimate

_MOST_BARS = 32
_BAR_HEIGHT, _BASELINE = 120, 140


def tag(name: str, classes: str = "", /, *children: Element | str, **attributes: object) -> Element:
    """An element. Its text is escaped when the page is written."""
    named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(name, ({"class": classes} if classes else {}) | named)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element


@dataclass(frozen=True, slots=True)
class Scale:
    """The range of a column. `even` is where no advantage lies; without it, bars grow from 0."""

    low: float
    high: float
    even: float | None

    @staticmethod
    def around(estimates: Sequence[Estimate], even: float | None) -> "Scale":
        # A figure from a handful of games may run off the edge, rather than squeeze the rest.
        most = max((estimate.deals for estimate in estimates), default=0)
        solid = [estimate for estimate in estimates if 10 * estimate.deals >= most]
        ends = [even or 0.0, *(end for e in solid for end in e.interval or (e.value,))]
        step = _round_step((max(ends) - min(ends)) / 8 or 0.125)
        low, high = step * math.floor(min(ends) / step), step * math.ceil(max(ends) / step)
        return Scale(low, max(high, low + step), even)

    def share(self, value: float) -> float:
        return min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))


def whisker(estimate: Estimate, scale: Scale) -> Element:
    """A dot or a bar with its interval. The numbers stand beside it, so readers may skip it."""
    at = scale.share(estimate.value)
    chart = tag("svg", "whisker", aria_hidden="true")
    if scale.even is None:
        start, end = sorted((scale.share(0), at))
        chart.append(
            tag("rect", "bar", x=_percent(start), width=_percent(end - start), y=2, height=12)
        )
    else:
        even = _percent(scale.share(scale.even))
        chart.append(tag("line", "track", x1=0, x2="100%", y1=8, y2=8))
        chart.append(tag("line", "even", x1=even, x2=even, y1=-2, y2=18))
    if estimate.interval is not None:
        low, high = (_percent(scale.share(end)) for end in estimate.interval)
        chart.append(tag("line", "interval", x1=low, x2=high, y1=8, y2=8))
    if scale.even is not None and scale.low <= estimate.value <= scale.high:
        chart.append(tag("circle", "dot", cx=_percent(at), cy=8, r=4))
    return chart


def histogram(series: Sequence[Sequence[int]], label: str) -> Element:
    """The share of each series' values in each range, side by side."""
    lowest, highest = min(map(min, series)), max(map(max, series))
    width = max(1, round(_round_step((highest - lowest + 1) / _MOST_BARS)))
    bins = range(lowest // width, highest // width + 1)
    counts = [Counter(value // width for value in values) for values in series]
    tallest = max(max(count.values()) for count in counts)
    top = f"{tallest / len(series[0]):.0%}"
    chart = tag("svg", "histogram", role="img", aria_label=label)
    chart.append(tag("line", "track", x1=0, x2="100%", y1=20, y2=20))
    chart.append(tag("text", "", top, x=0, y=14))
    every = max(1, round(_round_step(len(bins) / 8)))
    for place, bin_ in enumerate(bins):
        first, last = bin_ * width, (bin_ + 1) * width - 1
        for index, count in enumerate(counts):
            height = round(_BAR_HEIGHT * count[bin_] / tallest, 1)
            share = count[bin_] / len(series[index])
            values = f"{first}–{last}" if width > 1 else str(first)
            bar = tag(
                "rect",
                f"variant-{index}",
                tag("title", "", f"{values}: {share:.1%}"),
                x=_percent((place + 0.05 + 0.9 * index / len(series)) / len(bins)),
                width=_percent(0.9 / len(series) / len(bins)),
                y=round(_BASELINE - height, 1),
                height=height,
            )
            chart.append(bar)
        if bin_ % every == 0:
            # A wide bar starts at its label, and a bar for one value stands over it.
            x = _percent((place + 0.5 * (width == 1)) / len(bins))
            chart.append(tag("text", "tick", f"{first:,}", x=x, y=_BASELINE + 16))
    chart.append(tag("line", "even", x1=0, x2="100%", y1=_BASELINE, y2=_BASELINE))
    return chart


def _round_step(least: float) -> float:
    """The first of 1, 2, 5, 10 and so on, or of their tenths, that is not smaller."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least * 0.999)


def _percent(share: float) -> str:
    return f"{100 * share:.2f}%"
