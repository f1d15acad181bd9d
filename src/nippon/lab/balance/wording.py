"""Figures and findings in the reader's language, for the report and the terminal alike."""

from collections.abc import Sequence
from typing import get_args

from nippon.components import ComponentSet, ability_phrases, gain_phrases, perk_phrases
from nippon.game import stated_options, word_for
from nippon.lab.balance import findings
from nippon.lab.balance.estimates import Estimate
from nippon.lab.balance.experiment import LABELS, Variant
from nippon.lab.balance.figures import Figures, Key, changes_between
from nippon.lab.balance.findings import Finding
from nippon.locales import Argument, Message, listed, word

Case = tuple[str, str]  # what was measured, and the figure with its interval

_SHARES = ("used", "win", "win-effect", "first-1", "first-2", "first-3", "first-4")
_OF_FACTORIES = ("factories", "openings")
_SIGNED = ("lead", "lead-effect", "win-effect")
_WORDS = {"actions": "action", "achievements": "achievement", "sources": "source"}


def say(key: str, /, **args: Argument) -> str:
    return Message(key, args).text()


def is_share(measure: str) -> bool:
    return measure in _SHARES


def number(value: float, measure: str, *, is_change: bool = False, digits: int = 1) -> str:
    """Without its unit."""
    scaled = round(100 * value if is_share(measure) else value, digits) + 0.0  # never "-0.0"
    sign = "+" if (is_change or measure in _SIGNED) and scaled else ""
    return f"{scaled:{sign},.{digits}f}".replace("-", "−")


def amount(estimate: Estimate, measure: str, *, is_change: bool = False) -> str:
    text = number(estimate.value, measure, is_change=is_change)
    if not is_share(measure):
        return text
    return say("balance-percent" if estimate.is_rate else "balance-percentage-points", number=text)


def axis_end(value: float, measure: str) -> str:
    text = number(value, measure).removesuffix(".0")
    if not is_share(measure):
        return text
    return say(
        "balance-percentage-points" if measure in _SIGNED else "balance-percent", number=text
    )


def span(estimate: Estimate, measure: str, *, is_change: bool = False) -> str:
    if estimate.interval is None:
        return say("balance-no-interval")
    low, high = (number(end, measure, is_change=is_change) for end in estimate.interval)
    return say("balance-span", low=low, high=high)


def heading(table: str, measure: str) -> str:
    return say(f"balance-{table}-{measure}")


def item_name(table: str, item: str) -> str:
    if table in _WORDS:
        return word(_WORDS[table], item).text()
    if table in _OF_FACTORIES:
        good, _, count = item.partition("-")
        return f"{word('good', good)}-{count}"
    if table == "seats":
        return say("balance-seat", seat=item)
    return item if table == "contracts" else say(f"balance-item-{item}")


def item_detail(table: str, item: str, components: ComponentSet) -> str:
    """What is printed on the piece."""
    if table in _OF_FACTORIES and (factory := components.factories.entries.get(item)):
        coal = [] if factory.coal is None else [Message("balance-coal", {"count": factory.coal})]
        gains, perks = gain_phrases(factory.gain), perk_phrases(factory)
        return listed([*gains, *perks, *coal, *ability_phrases(factory)]).text()
    if table == "contracts" and (contract := components.contracts.entries.get(item)):
        return f"{'+'.join(map(str, contract.needs))} → {listed(gain_phrases(contract.gain))}"
    return ""


def variant_name(variant: Variant) -> str:
    options = (f"{key} {word_for(value)}" for key, value in stated_options(variant.options).items())
    return " · ".join((variant.components.id, *options))


def findings_text(figures: Sequence[Figures], players: int) -> list[tuple[str, list[Case]]]:
    """Each kind of finding that there is, with its cases."""
    found = [
        (f"{label}: " if len(figures) > 1 else "", finding)
        for label, variant in zip(LABELS, figures, strict=False)
        for finding in findings.findings_in(variant, players)
    ]
    if len(figures) > 1:
        found += [("", each) for each in findings.clear_changes(changes_between(*figures))]
    limits: dict[str, Argument] = {
        "even": number(1 / players, "win", digits=0),
        "dead": number(findings.DEAD_BELOW, "used", digits=0),
        "always": number(findings.ALWAYS_ABOVE, "used", digits=0),
        "opening": number(findings.OPENING_ABOVE, "used", digits=0),
        "points": findings.EFFECT_POINTS,
    }
    return [
        (say(f"balance-found-{kind}", **limits), cases)
        for kind in get_args(findings.Kind)
        if (cases := [_case(prefix, each) for prefix, each in found if each.kind == kind])
    ]


def _case(prefix: str, finding: Finding) -> Case:
    (table, _, measure), is_change = finding.key, finding.kind == "changed"
    figure = amount(finding.estimate, measure, is_change=is_change)
    interval = span(finding.estimate, measure, is_change=is_change)
    return f"{prefix}{_subject(finding.key)}, {heading(table, measure)}:", f"{figure} ({interval})"


def _subject(key: Key) -> str:
    name = item_name(key.table, key.item)
    if key.table in ("seats", "totals", "length", "scores"):
        return name
    return say(f"balance-one-of-{key.table}", name=name)
