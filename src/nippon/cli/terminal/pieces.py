"""How pieces and amounts look. Every colour comes with a symbol or a name."""

import os
import re
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from nippon.cli.console import out, say
from nippon.components import Factory, Gain, ability_phrases, gain_phrases, perk_phrases
from nippon.components.words import Colour
from nippon.game import Change, Position, Reward, Turn, terms
from nippon.locales import current_language, listed, word

MAX_WIDTH = 100
ACCENT = "gold3"
GAIN, COST, FAINT = "green", "indian_red", "grey54"

_SEATS = ("spring_green3", "orchid", "dark_orange", "dark_turquoise")
# The symbol, the letter that stands in for it, and the style.
_WORKERS: dict[Colour, tuple[str, str, str]] = {
    "black": ("■", "K", "bright_white on grey15"),
    "blue": ("●", "B", "bright_white on dodger_blue3"),
    "grey": ("◆", "G", "grey0 on grey62"),
    "red": ("▲", "R", "bright_white on red3"),
    "white": ("○", "W", "grey0 on grey93"),
    "yellow": ("★", "Y", "grey0 on gold1"),
}
_KOREAN = {
    meaning: next(form for form, same in kind.forms.items() if same == meaning and form >= "가")
    for kind in terms.ALL
    for meaning in kind.forms.values()
}
_KOREAN |= {"invest": "산업 투자", "market": "지역 시장", "tile": "타일", "bump": "밀어내기"}
_KOREAN |= {"extra": "추가", "on": "업적"}


def screen() -> Console:
    console = out()
    console.width = min(console.width, MAX_WIDTH)
    return console


def _is_plain() -> bool:
    """CP949 has our symbols but draws them twice as wide, which breaks every column."""
    encoding = (getattr(sys.stdout, "encoding", None) or "utf-8").lower()
    return bool(os.environ.get("NIPPON_ASCII")) or not encoding.startswith("utf")


def sign(symbol: str, plain: str) -> str:
    return plain if _is_plain() else symbol


def name_of(kind: str, name: str) -> str:
    return word(kind, name).text()


def factory_name(factory: str) -> str:
    good, _, number = factory.partition("-")
    if (named := word("factory", factory)).text() != named.key:
        return f"{named} ({factory})"
    return f"{name_of('good', good)}-{number}"


def times(multiplier: int) -> str:
    return f"{sign('×', 'x')}{multiplier}"


def reward_name(reward: Reward) -> str:
    return f"{times(reward.multiplier)} {name_of('bonus', reward.bonus or 'extra')}"


def notation(turn: Turn) -> str:
    """A turn as the user could type it, in the user's language."""
    text = str(Turn(turn.clauses)).rstrip(":")
    if current_language() != "ko":
        return text
    return re.sub("[a-z]+", lambda found: _KOREAN.get(found[0], found[0]), text)


def joined(parts: Iterable[Text | str], separator: str | None = None) -> Text:
    gap = sign(" · ", " | ") if separator is None else separator
    text = Text()
    for part in filter(None, parts):
        if text:
            text.append(gap, FAINT)
        text.append(part)
    return text


def faint(text: str) -> Text:
    return Text(text, FAINT)


def heading(title: Text | str) -> Rule:
    line = sign("─", "-")
    label = Text.assemble(
        (line * 2 + " ", FAINT), (Text(title, "bold") if isinstance(title, str) else title)
    )
    return Rule(label, characters=line, style=FAINT, align="left")


def grid(*justify: str, gap: int = 2) -> Table:
    """A table without lines. Each column is "l" or "r"."""
    table = Table.grid(padding=(0, gap))
    for side in justify:
        table.add_column(justify="right" if side == "r" else "left", overflow="fold")
    return table


def worker(colour: Colour, *, named: bool = True) -> Text:
    symbol, letter, style = _WORKERS[colour]
    if not named:
        return Text(f"{sign(symbol, letter)} ", style)
    return Text(f"{sign(symbol, letter)} {name_of('colour', colour)}", style)


def workers(colours: Iterable[Colour], *, named: bool = True) -> Text:
    return joined((worker(each, named=named) for each in colours), " " * named) or faint("-")


def seat_tag(seat: int, more: str = "") -> Text:
    return Text(f"P{seat}{more}", f"bold {_SEATS[seat - 1]}")


def seat_chip(seat: int) -> str:
    """The style of a seat's piece."""
    return f"bold grey0 on {_SEATS[seat - 1]}"


def player(position: Position, seat: int) -> Text:
    name = position.companies[seat - 1].name
    return seat_tag(seat, "" if name == f"P{seat}" else f" {name}")


def gain_words(gain: Gain) -> str:
    return listed(gain_phrases(gain)).text()


def perk_words(factory: Factory) -> list[str]:
    """All that it goes on doing."""
    return [phrase.text() for phrase in (*perk_phrases(factory), *ability_phrases(factory))]


def change_words(change: Change) -> Text:
    """Costs first, then gains."""
    parts = [
        ("yen", change.yen, ""),
        ("coal", change.coal, ""),
        ("blueprints", change.blueprints, ""),
        *(("good", count, name_of("good", good)) for good, count in change.goods.items()),
        ("machines", change.machines, ""),
        *(("steps", count, name_of("track", track)) for track, count in change.steps.items()),
        *(("influence", n, name_of("region", region)) for region, n in change.influence.items()),
        ("points", change.points, ""),
    ]
    return joined(
        (
            Text(
                say(f"change-{kind}", signed=f"{count:+,}", count=abs(count), name=name),
                GAIN if count > 0 else COST,
            )
            for kind, count, name in sorted(parts, key=lambda part: part[1] > 0)
            if count
        ),
        ", ",
    )
