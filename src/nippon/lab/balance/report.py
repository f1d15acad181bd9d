"""The report: one HTML page in the reader's language, with no script and nothing to fetch."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from nippon import __version__
from nippon.bots import other_network, unusual_tables
from nippon.lab.balance import wording
from nippon.lab.balance.charts import Scale, histogram, tag, whisker
from nippon.lab.balance.estimates import Estimate
from nippon.lab.balance.experiment import LABELS, Deal, Experiment
from nippon.lab.balance.figures import Figures, Key, changes_between
from nippon.lab.balance.wording import say
from nippon.locales import current_language, listed, word

# Each section's table of figures, and the measures that it shows.
_SECTIONS = {
    "seats": ("seats", ("win", "lead", "points")),
    "actions": ("actions", ("times", "used", "win", "lead")),
    "openings": ("openings", ("first-1", "first-2", "first-3", "first-4", "lead")),
    "factories": ("factories", ("used", "round", "win", "lead")),
    "forced": ("factories", ("lead", "lead-effect", "win-effect")),
    "contracts": ("contracts", ("used", "win", "lead")),
    "achievements": ("achievements", ("used", "points", "win", "lead")),
    "totals": ("totals", ("mean",)),
    "sources": ("sources", ("points", "winners")),
    "length": ("length", ("mean",)),
    "scores": ("scores", ("mean",)),
}
_SEARCHERS = ("master", "mcts")  # the bots that heed --nodes
_STYLE = Path(__file__).with_name("report.css")


def report_page(experiment: Experiment, deals: Sequence[Deal], figures: Sequence[Figures]) -> str:
    page = _Report(experiment, deals, figures)
    names = dict.fromkeys(variant.components.id for variant in experiment.variants)
    head = tag(
        "head",
        "",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", "", f"{say('balance-title')} · {', '.join(names)}"),
        tag("link", rel="icon", href="data:,"),
        tag("style", "", _STYLE.read_text(encoding="utf-8")),
    )
    footer = tag("footer", "", say("balance-credit", version=__version__))
    body = tag(
        "body", f"variants-{len(figures)}", page.header(), tag("main", "", *page.sections()), footer
    )
    html = tag("html", "", head, body, lang=current_language())
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"


class _Report:
    def __init__(
        self, experiment: Experiment, deals: Sequence[Deal], figures: Sequence[Figures]
    ) -> None:
        self._experiment, self._deals, self._figures = experiment, deals, figures
        self._compares = len(figures) > 1
        self._changes = changes_between(*figures) if self._compares else {}
        self._names = [name for name in _SECTIONS if experiment.forced or name != "forced"]

    def header(self) -> Element:
        experiment, deals = self._experiment, len(self._deals)
        size = say(
            "balance-size",
            deals=deals,
            games=deals * len(experiment.variants) * (1 + experiment.forced),
            players=experiment.players,
            bot=f"{experiment.bot}@{experiment.nodes}n"
            if experiment.bot in _SEARCHERS
            else experiment.bot,
            seed=str(experiment.seed),
            minutes=round(sum(deal.seconds for deal in self._deals) / 60, 1),
        )
        variants = (
            tag("li", "", *self._badge(index), wording.variant_name(variant))
            for index, variant in enumerate(experiment.variants)
        )
        links = (
            tag("a", "", say(f"balance-section-{name}"), href=f"#{name}")
            for name in (*self._names, "method")
        )
        title, legend = tag("h1", "", say("balance-title")), tag("ul", "", *variants)
        return tag("header", "", title, legend, tag("p", "", size), tag("nav", "", *links))

    def sections(self) -> Iterator[Element]:
        yield _section("findings", *self._findings())
        for name in self._names:
            about = tag("p", "about", say(f"balance-about-{name}"))
            yield _section(name, about, *self._histograms(name), self._table(*_SECTIONS[name]))
        topics = ["intervals", "users", *(["pairs"] if self._compares else []), "bots"]
        yield _section("method", *(tag("p", "", say(f"balance-method-{t}")) for t in topics))

    def _findings(self) -> Iterator[Element]:
        found = wording.findings_text(self._figures, self._experiment.players)
        for rule, cases in found:
            yield tag("h3", "", rule)
            yield tag(
                "ul", "", *(tag("li", "", f"{what} ", tag("b", "", how)) for what, how in cases)
            )
        if not found:
            yield tag("p", "", say("balance-found-nothing"))
        for components in dict.fromkeys(
            variant.components for variant in self._experiment.variants
        ):
            made_up = [
                name for name, source in components.sources().items() if source == "stand-in"
            ]
            if made_up:
                tables = listed(word("play-table", name) for name in made_up)
                warning = say("balance-stand-ins", set=components.id, tables=tables)
                yield tag("p", "caution", warning)
        if any(unusual_tables(each.components) for each in self._experiment.variants):
            yield tag("p", "caution", say("balance-unusual"))
        if network := other_network(self._experiment.network):
            yield tag("p", "", say("lab-network", network=network))

    def _badge(self, index: int) -> list[Element]:
        return [tag("b", f"badge variant-{index}", LABELS[index])] if self._compares else []

    def _histograms(self, name: str) -> Iterator[Element]:
        variants = [[deal.free[n] for deal in self._deals] for n in range(len(self._figures))]
        if name == "length":
            series = [[game.turns for game in games] for games in variants]
        elif name == "scores":
            series = [[seat.points for game in games for seat in game.seats] for games in variants]
        else:
            return
        label = say(f"balance-chart-{name}")
        badges = (badge for index in range(len(series)) for badge in self._badge(index))
        yield tag("figure", "", histogram(series, label), tag("figcaption", "", *badges, label))

    def _table(self, table: str, measures: Sequence[str]) -> Element:
        keys = [key for figures in self._figures for key in figures if key.table == table]
        if table == "openings":
            keys = [key for key in keys if key.measure == "lead"]  # those that anybody opened with
            measures = [*measures[: self._experiment.players], "lead"]
        scales = {measure: self._scale(table, measure) for measure in measures}
        headings = (_heading(table, measure, scale) for measure, scale in scales.items())
        rows = (
            tag(
                "tr",
                "",
                self._label(table, item),
                *(
                    self._cell(Key(table, item, measure), scale)
                    for measure, scale in scales.items()
                ),
            )
            for item in dict.fromkeys(key.item for key in keys)
        )
        head = tag("thead", "", tag("tr", "", tag("td"), *headings))
        return tag("table", f"of-{len(measures)}", head, tag("tbody", "", *rows))

    def _scale(self, table: str, measure: str) -> Scale:
        evens = {
            "win": 1 / self._experiment.players,
            "lead": 0.0,
            "lead-effect": 0.0,
            "win-effect": 0.0,
        }
        column = [
            estimate
            for figures in self._figures
            for key, estimate in figures.items()
            if (key.table, key.measure) == (table, measure)
        ]
        return Scale.around(column, evens.get(measure))

    def _label(self, table: str, item: str) -> Element:
        label = tag("th", "", wording.item_name(table, item), scope="row")
        details = [
            wording.item_detail(table, item, v.components) for v in self._experiment.variants
        ]
        if len(set(details)) > 1:
            label.extend(tag("small", "", *self._badge(n), d or "–") for n, d in enumerate(details))
        elif details[0]:
            label.append(tag("small", "", details[0]))
        return label

    def _cell(self, key: Key, scale: Scale) -> Element:
        cell = tag("td", data_heading=wording.heading(key.table, key.measure))
        for index, figures in enumerate(self._figures):
            if estimate := figures.get(key):
                parts = [_numbers(estimate, key.measure, *self._badge(index))]
                parts.append(whisker(estimate, scale))
            else:
                parts = [tag("p", "none", *self._badge(index), say("balance-no-data"))]
            cell.append(tag("div", f"variant-{index}", *parts))
        if change := self._changes.get(key):
            numbers = _numbers(change, key.measure, tag("span", "badge", "Δ"), is_change=True)
            is_clear = change.is_above(0) or change.is_below(0)
            cell.append(tag("div", "change clear" if is_clear else "change", numbers))
        return cell


def _section(name: str, *children: Element) -> Element:
    return tag("section", "", tag("h2", "", say(f"balance-section-{name}")), *children, id=name)


def _heading(table: str, measure: str, scale: Scale) -> Element:
    ends = (wording.axis_end(end, measure) for end in (scale.low, scale.high))
    axis = tag("small", "axis", *(tag("span", "", end) for end in ends), aria_hidden="true")
    return tag("th", "", wording.heading(table, measure), axis, scope="col")


def _numbers(
    estimate: Estimate, measure: str, *before: Element, is_change: bool = False
) -> Element:
    amount = tag("b", "amount", wording.amount(estimate, measure, is_change=is_change))
    span = tag("small", "", wording.span(estimate, measure, is_change=is_change))
    count = [] if is_change else [tag("small", "count", f"n={estimate.count:,}")]
    return tag("p", "", *before, amount, " ", span, " ", *count)
