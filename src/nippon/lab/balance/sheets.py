"""The data as CSV. It is the same in every language, so that scripts can read it."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from nippon.components import capacities, words
from nippon.lab.balance.experiment import ACTIONS, LABELS, Deal, Experiment
from nippon.lab.balance.figures import Figures, changes_between
from nippon.lab.balance.folder import SHEETS

Cell = str | float | None
_Rows = Iterator[Sequence[Cell]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_files(
    experiment: Experiment, deals: Sequence[Deal], figures: Sequence[Figures]
) -> dict[str, str]:
    tables = _summary(experiment, figures), _players(experiment, deals), _forced(deals)
    return dict(zip(SHEETS, map(as_csv, tables), strict=True))


def as_csv(rows: Iterable[Sequence[Cell]]) -> str:
    # Without the byte order mark, Excel would misread a set's Korean name.
    text = io.StringIO()
    text.write("\ufeff")
    csv.writer(text).writerows([_safe(cell) for cell in row] for row in rows)
    return text.getvalue()


def _safe(cell: Cell) -> Cell:
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return round(cell, 4) + 0.0 if isinstance(cell, float) else cell


def _summary(experiment: Experiment, figures: Sequence[Figures]) -> _Rows:
    yield "variant", "set", "table", "item", "measure", "value", "low", "high", "count"
    sets = (variant.components.id for variant in experiment.variants)
    columns = list(zip(LABELS, sets, figures, strict=False))
    if len(figures) > 1:
        columns.append(("B-A", "", changes_between(*figures)))
    for label, name, estimates in columns:
        for key, estimate in estimates.items():
            low, high = estimate.interval or (None, None)
            yield label, name, *key, estimate.value, low, high, estimate.count if name else None


def _players(experiment: Experiment, deals: Sequence[Deal]) -> _Rows:
    sets = [variant.components for variant in experiment.variants]
    factories = [f for f in capacities.FACTORY_IDS if any(f in s.factories.entries for s in sets)]
    contracts = [c for c in capacities.CONTRACT_IDS if any(c in s.contracts.entries for s in sets)]
    groups = {
        "source": words.SOURCES,
        "action": ACTIONS,
        "factory": factories,
        "contract": contracts,
        "tile": words.ACHIEVEMENTS,
        "achievement": words.ACHIEVEMENTS,
    }
    named = (f"{group}_{name}" for group, names in groups.items() for name in names)
    yield "deal", "variant", "forced", "turns", "seat", "points", "win", "lead", *named
    for deal in deals:
        for forced, games in enumerate((deal.free, deal.forced)):
            for label, game in zip(LABELS, games, strict=False):
                for seat, tally in enumerate(game.seats, 1):
                    yield (
                        *(deal.number, label, forced, game.turns),
                        *(seat, tally.points, tally.win, game.lead(seat)),
                        *(tally.sources[source] for source in words.SOURCES),
                        *(tally.actions[action] for action in ACTIONS),
                        *(tally.factories.get(factory, 0) for factory in factories),
                        *(int(contract in tally.contracts) for contract in contracts),
                        *(tally.multipliers.get(title, 0) for title in words.ACHIEVEMENTS),
                        *(tally.achievements[title] for title in words.ACHIEVEMENTS),
                    )


def _forced(deals: Sequence[Deal]) -> _Rows:
    yield (
        *("deal", "variant", "seat", "round", "wanted", "offered", "drawn"),
        *("expected_lead", "lead", "expected_win", "win"),
    )
    for deal in deals:
        for label, game in zip(LABELS, deal.forced, strict=False):
            for purchase in game.lots:
                yield (
                    *(deal.number, label, purchase.seat, purchase.round),
                    *(purchase.wanted, " ".join(purchase.offered), purchase.drawn),
                    *(purchase.expected_lead, game.lead(purchase.seat)),
                    *(purchase.expected_win, game.seats[purchase.seat - 1].win),
                )
