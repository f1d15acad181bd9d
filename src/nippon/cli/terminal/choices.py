"""The legal steps of a moment as a numbered menu, each with what it costs and gains."""

from dataclasses import dataclass, field
from typing import Any

from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal.pieces import (
    COST,
    change_words,
    factory_name,
    faint,
    gain_words,
    joined,
    name_of,
    perk_words,
    reward_name,
    seat_tag,
    worker,
    workers,
)
from nippon.cli.terminal.reference import needs_words
from nippon.components.words import ACTIONS, Action
from nippon.game import (
    Game,
    Reward,
    Space,
    Step,
    Tokens,
    UnreadableError,
    aliases_of,
    fields_of,
    terms,
)


@dataclass(frozen=True)
class Choice:
    """A step, or with no step an action whose worker is still to be chosen."""

    label: Text | str
    detail: Text | str = ""
    step: int | None = None
    action: Action | None = None
    words: frozenset[str] = field(default_factory=frozenset)


class Menu:
    """`action` is one that was picked, while its worker has not been."""

    def __init__(self, game: Game, action: Action | None) -> None:
        self._game = game
        self._position = game.position()
        self._seat = game.to_move or 1
        self._company = self._position.companies[self._seat - 1]
        # Only a step's own fields are set, and each is read here under its kind.
        steps: list[Any] = [Step.of(number) for number in game.legal_steps()]
        takes = [step for step in steps if step.kind == "take"]
        if action:
            self.question = say("ask-worker", action=name_of("action", action))
            self.choices = [self._choice(step) for step in takes if step.action == action]
            return
        again = any(step.kind == "end" for step in steps) and game.phase != "after"
        phase = "free" if any(step.kind == "free" for step in steps) else game.phase
        self.question = say("ask-more" if again else f"ask-{phase}")
        others = [step for step in steps if step.kind != "take"]
        others.sort(key=lambda step: (step.kind == "end", step.kind == "advance"))
        open_actions = [each for each in ACTIONS if any(step.action == each for step in takes)]
        self.choices = [*map(self._action, open_actions), *map(self._choice, others)]

    def named(self, typed: str) -> Choice | None:
        """The one choice that some typed words pick out: "invest", "도쿄 비단", "lens-2"."""
        components = self._game.components
        tokens = Tokens(typed, aliases_of(components))
        fitting = self.choices
        while token := tokens.peek():
            try:
                id = tokens.named(components.names)
            except UnreadableError:
                return None
            if id:
                fitting = [choice for choice in fitting if set(id.split("-")) <= choice.words]
                continue
            tokens.accept(token)
            meanings = {token, *(kind.forms[token] for kind in terms.ALL if token in kind.forms)}
            if token not in ("-", "x"):
                fitting = [choice for choice in fitting if meanings & choice.words]
        if fitting is self.choices:
            return None
        # "mine" is the action, though an advance on that track has the word too.
        fitting = [choice for choice in fitting if choice.action] or fitting
        return fitting[0] if len(fitting) == 1 else None

    def _action(self, action: Action) -> Choice:
        slot = next(slot for slot in self._position.slots if action in slot.actions)
        prices = self._game.components.prices
        price = {
            "invest": prices.factory,
            "machinery": self._company.machine_price,
            "trains": self._company.train_price,
            "ships": self._company.ship_price,
        }.get(action, prices.steps[0])
        on_offer = workers(slot.workers, named=False)
        on_offer.append(" " * (7 - on_offer.cell_len))
        detail = joined([on_offer, say(f"choice-about-{action}", price=price)], "")
        return Choice(name_of("action", action), detail, action=action, words=frozenset([action]))

    def _choice(self, step: Any) -> Choice:
        label, about = self._describe(step)
        shows_change = step.kind not in ("consolidate", "end", "take", "achievement")
        change = change_words(self._game.preview(step.number)) if shows_change else ""
        named = " ".join(str(value) for value in fields_of(step).values() if value is not None)
        words = {step.kind, *named.replace("-", " ").split()}
        if step.contract:
            words |= {"c", step.contract[1:]}
        return Choice(label, joined([about, change]), step.number, words=frozenset(words))

    def _describe(self, step: Any) -> tuple[Text | str, Text | str]:
        components = self._game.components
        match step.kind:
            case "take":
                return worker(step.colour), self._wages(step)
            case "consolidate":
                return name_of("action", "consolidate"), self._consolidation()
            case "advance":
                return say("choice-advance", track=name_of("track", step.track)), ""
            case "end":
                return Text(say("choice-end"), "bold"), faint(say("choice-end-key"))
            case "factory":
                entry = components.factories.entries[step.factory]
                coal = [] if entry.coal is None else [say("factory-coal", count=entry.coal)]
                # The net change hides a gain of what it is paid with, and free pieces.
                hidden = (
                    entry.gain.yen or entry.gain.blueprints or entry.gain.trains or entry.gain.ships
                )
                once = [say("factory-once", gain=gain_words(entry.gain))] if hidden else []
                return factory_name(step.factory), "; ".join([*once, *perk_words(entry), *coal])
            case "space":
                return self._space(step)
            case "tile":
                return say("choice-tile", tile=step.tile, count=step.count), ""
            case "bump":
                return name_of("good", step.good), _occupant(self._space_in_play(step.good))
            case "machine" if step.good is None:
                return say("told-spare"), ""
            case "climb":
                return say("choice-climb", count=step.count), self._value_after(step)
            case "build":
                free = self._position.free_transport_spaces[step.region]
                return name_of("region", step.region), faint(say("board-free-spaces", count=free))
            case "free":
                return say(f"choice-free-{step.fleet}", region=name_of("region", step.region)), ""
            case "contract":
                contract = components.contracts.entries[step.contract]
                needs, gain = needs_words(contract), gain_words(contract.gain)
                kinds = len(contract.needs)
                return step.contract, say("choice-contract", needs=needs, kinds=kinds, gain=gain)
            case "reward":
                return reward_name(Reward(step.multiplier, step.bonus)), ""
            case "achievement":
                return name_of("achievement", step.achievement), self._achievement(step)
        return name_of("good", step.good), ""

    def _after(self, step: Step) -> Game:
        game = self._game.copy()
        game.step(step.number)
        return game

    def _wages(self, step: Any) -> Text:
        due = self._after(step).consolidation(self._seat)
        if due.colours == self._game.consolidation(self._seat).colours:
            return faint(say("choice-same-wages", wages=due.wages))
        key = "choice-unpaid-wages" if due.unpaid else "choice-more-wages"
        return Text(say(key, wages=due.wages, points=due.points_lost), COST)

    def _consolidation(self) -> Text:
        due = self._game.consolidation(self._seat)
        best = max((reward.multiplier for reward in due.rewards), default=0)
        entries = self._game.components.factories.entries
        gains = (entries[each.id].when.get("consolidate") for each in self._company.factories)
        parts = [
            say("outlook-budget", yen=due.yen, coal=due.coal),
            say("outlook-wages", wages=due.wages) if due.wages else "",
            Text(say("outlook-unpaid", points=due.points_lost), COST) if due.unpaid else "",
            say("outlook-reward", multiplier=best) if best else say("outlook-no-reward"),
            *(say("outlook-then", gain=gain_words(gain)) for gain in gains if gain),
        ]
        return joined(parts, "; ")

    def _space(self, step: Any) -> tuple[str, Text]:
        city = next(city for city in self._position.cities if city.city == step.city)
        space = next(space for space in city.spaces if space.good == step.good)
        bonus = gain_words(getattr(self._game.components.regions, city.region).bonus)
        label = f"{name_of('city', city.city)} {name_of('good', space.good)}"
        return label, joined([f"{name_of('region', city.region)}: {bonus}", _occupant(space)])

    def _space_in_play(self, good: str) -> Space:
        name = [step.city for step in map(Step.of, self._game.draft) if step.city][-1]
        city = next(city for city in self._position.cities if city.city == name)
        return next(space for space in city.spaces if space.good == good)

    def _value_after(self, step: Any) -> str:
        track: Any = self._position.action
        after = self._after(step).position().companies[self._seat - 1].tracks[track]
        before = self._company.tracks[track]
        return say(f"choice-{track}-value", before=before.value, after=after.value)

    def _achievement(self, step: Any) -> str:
        company = self._after(step).position().companies[self._seat - 1]
        after = company.achievements[step.achievement]
        per = getattr(self._game.components.achievements, step.achievement).per
        worth = {"units": after.units, "multiplier": after.multiplier, "points": after.points}
        return say("choice-achievement", unit=say(f"unit-{step.achievement}", per=per), **worth)


def _occupant(space: Space) -> Text:
    if space.seat is None:
        return faint(say("choice-empty-space", foreign=space.foreign))
    return Text.assemble(seat_tag(space.seat), " ", say("choice-their-tile", tile=space.tile or 0))


def closed_choices(game: Game) -> list[tuple[str, str]]:
    """What fits this moment but is not allowed, with the reason."""
    legal = game.legal_steps()
    open_actions = {Step.of(number).action for number in legal} - {None}
    slots = game.position().slots
    reasons: dict[str, str] = {}
    for number in game.offered_steps():
        step = Step.of(number)
        if number in legal or step.action in open_actions:
            continue
        colours = next((slot.workers for slot in slots if step.action in slot.actions), ())
        if colours and step.colour not in colours:
            continue
        if refusal := game.why_not(number):
            reasons.setdefault(_name(step), refusal.text())
    grouped: dict[str, list[str]] = {}
    for name, reason in reasons.items():
        grouped.setdefault(reason, []).append(name)
    return [(", ".join(names), reason) for reason, names in grouped.items()]


def _name(step: Any) -> str:
    if step.kind in ("take", "consolidate", "advance"):
        return name_of("action", step.action or step.kind)
    if step.kind == "tile":
        return say("choice-tile", tile=step.tile, count=step.count)
    if step.kind == "reward":
        return reward_name(Reward(step.multiplier, step.bonus))
    if step.factory:
        return factory_name(step.factory)
    names = [
        name_of(kind, value) if kind in ("city", "good", "region", "achievement") else str(value)
        for kind, value in fields_of(step).items()
        if value is not None
    ]
    return " ".join(names) or say("choice-end" if step.kind == "end" else "told-spare")
