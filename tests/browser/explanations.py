"""Holds what the table says of each piece against what the engine does when the piece is played.

Nothing here reads a preview or an offer: steps are made on a copy, and the boards compared.
"""

import re
from collections import Counter
from pathlib import Path

from nippon import IllegalError, Step

READ = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
END = Step("end").number
# The table has its own words for these, so only their numbers can be compared.
REWORDED = re.compile(r"\bc\d|[a-z]-\d")


def steps_of(piece, game):
    """The steps that touching this piece could mean now."""
    position, made = game.position(), [Step.of(number) for number in game.draft]
    company = position.companies[position.to_move - 1]
    match piece.split(":"):
        case ["action", action]:
            slot = next(slot for slot in position.slots if action in slot.actions)
            wanted = [{"action": action, "colour": colour} for colour in slot.workers]
        case ["worker", slot, colour]:
            actions = position.slots[int(slot) - 1].actions
            wanted = [{"action": action, "colour": colour} for action in actions]
        case ["consolidate"]:
            wanted = [{"kind": "consolidate"}]
        case ["advance", track]:
            wanted = [{"track": track}]
        case ["track", track, step] if track == position.action:
            wanted = [{"kind": "climb", "count": int(step) - company.tracks[track].step}]
        case ["plant", good]:
            wanted = [{"kind": kind, "good": good} for kind in ("run", "machine", "pay")]
        case ["spare"]:
            wanted = [{"kind": "machine", "good": None}]
        case ["space", city, good]:
            wanted = [{"city": city, "good": good}]
            if city == next((step.city for step in reversed(made) if step.city), None):
                wanted.append({"kind": "bump", "good": good})
        case ["tile", tile]:
            wanted = [{"kind": "tile", "tile": int(tile)}]
        case ["reward", times, bonus]:
            wanted = [{"multiplier": int(times), "bonus": None if bonus == "extra" else bonus}]
        case ["factory" | "region" | "contract" | "achievement" as field, name]:
            wanted = [{field: name}]
        case _:
            wanted = []
    return [
        step
        for step in map(Step.of, game.offered_steps())
        if any(all(getattr(step, field) == value for field, value in way.items()) for way in wanted)
    ]


def refusal_of(step, game):
    try:
        game.copy().step(step)
    except IllegalError as error:
        return error
    return None


def after(step, game):
    """The game once the step is made, and with it those that leave no choice."""
    trial = game.copy()
    trial.step(step)
    while len(legal := trial.legal_steps()) == 1 and legal != [END]:
        trial.step(legal[0])
    return trial


def holdings(game, seat):
    company = game.position().companies[seat - 1]
    held = Counter(
        {name: getattr(company, name) for name in ("yen", "coal", "blueprints", "points")}
    )
    held["machines"] = company.spare_machines + sum(each.machine for each in company.factories)
    held.update({factory.good: factory.goods for factory in company.factories})
    held.update({track: marker.step for track, marker in company.tracks.items()})
    return held


def influence(game, seat):
    return Counter(
        {
            each.region: rank.influence
            for each in game.standings()
            for rank in each.ranks
            if rank.seat == seat
        }
    )


def difference(new, old):
    return {name: new[name] - old[name] for name in {*new, *old} if new[name] != old[name]}


def check_effects(shown, before, then):
    """What was held, with all that the line shows, must be what is held afterwards."""
    seat, consolidate = before.to_move, Step("consolidate").number
    held = holdings(before, seat)
    if consolidate in then.draft and consolidate not in before.draft:
        held["yen"] = held["coal"] = 0
    else:
        assert not shown["budget"]
    for part in ("budget", "change", "wages"):
        held.update(shown[part])
    assert difference(holdings(then, seat), held) == {}


def check_reason(shown, error, names, language):
    said = error.message.text(language)
    assert shown["rule"] == error.rule
    if error.message.key == "refusal-factory-taken":
        assert names[error.message.args["seat"] - 1] in shown["text"]
    elif error.message.key == "refusal-few-goods-for-tile" or REWORDED.search(said):
        assert Counter(re.findall(r"\d+", said)) <= Counter(re.findall(r"\d+", shown["text"]))
    else:
        assert shown["text"].casefold().endswith(said.casefold())


def cheapest(steps, game):
    """Of the ways to place one tile, that with the fewest goods that the set says will buy it."""
    good = next(step.good for step in map(Step.of, reversed(game.draft)) if step.city)
    level = next(each.level for each in game.position().factories if each.good == good)
    highest = game.components.levels.influence[level - 1]
    steps = sorted(steps, key=lambda step: step.count)
    return next((step for step in steps if highest[step.count - 1] >= step.tile), steps[-1])


class Inspector:
    """`seen` counts what has been compared, so that a test can tell that it met its case."""

    def __init__(self, screen, language="en"):
        self.screen, self.language, self.seen = screen, language, Counter()

    def inspect(self, game, picked=None):
        """The table must show `game`, with its draft. Returns each piece's explanation."""
        table = self.screen.page.evaluate(READ)
        for shown in table["pieces"]:
            try:
                self._piece(shown, game, picked)
            except AssertionError as error:
                error.add_note(f"After {game.turns} turns and {game.draft_turn()}: {shown}")
                raise
        if game.draft:
            start = game.copy()
            start.cancel()
            check_effects(table["draft"], start, game)
        if not picked:
            self._tray(table["tray"], game)
        if END in game.legal_steps():
            self._outcome(table, game)
        return {shown["name"]: shown for shown in table["pieces"]}

    def _piece(self, shown, game, picked):
        name = shown["name"]
        steps = steps_of(name, game)
        if name.startswith("tile:") and steps:
            steps = [cheapest(steps, game)]
        errors = [error for step in steps if (error := refusal_of(step, game))]
        if name.startswith("action:") and not steps and not game.draft:
            # In the last turns a slot can be empty, and any worker would be refused alike.
            take = Step("take", action=name.partition(":")[2], colour="red")
            errors = [refusal_of(take, game)]
        legal = [step for step in steps if not refusal_of(step, game)]
        assert shown["lit"] == bool(legal)
        assert not (shown["untimely"] and steps)

        said = {error.message.text() for error in errors}
        if legal and (not name.startswith("worker:") or (picked or "").startswith("action:")):
            errors = []
        elif not name.startswith("worker:") or (not legal and len(said) == 1):
            # Whichever worker does an action, it is closed for one reason.
            assert len(said) <= 1
            errors = errors[:1]
        assert len(shown["reasons"]) == len(errors)
        for reason, error in zip(shown["reasons"], errors, strict=True):
            check_reason(reason, error, game.names, self.language)
            self.seen[error.message.key] += 1

        legal = [step for step in legal if picked and step in steps_of(picked, game)] or legal
        assert bool(shown["preview"]) == (len(legal) == 1)
        if shown["preview"]:
            then, seat = after(legal[0], game), game.to_move
            check_effects(shown["preview"], game, then)
            gained = difference(influence(then, seat), influence(game, seat))
            assert shown["preview"]["influence"] == gained
            self.seen[legal[0].kind] += 1
        if name.startswith("achievement:") and legal:
            self._worth(shown["worth"], legal[0], game)

    def _worth(self, shown, step, game):
        then, seat = after(step, game), game.to_move
        company = then.position().companies[seat - 1]
        assert shown == company.achievements[step.achievement].points
        if game.position().last_turns:
            then.step(END)
            assert shown == finished(then).scores()[seat - 1].achievements[step.achievement]
            self.seen["last achievement"] += 1

    def _tray(self, choices, game):
        """Its buttons are in the order of their steps."""
        kinds = ("climb", "machine", "run")
        steps = [step for step in map(Step.of, game.legal_steps()) if step.kind in kinds]
        choices = [choice for choice in choices if choice["name"].startswith(kinds)]
        for choice, step in zip(choices, steps, strict=True):
            then = game.copy()
            then.step(step)
            change = difference(holdings(then, game.to_move), holdings(game, game.to_move))
            assert choice["change"].items() <= change.items()
            assert choice["change"].get("yen") == change.get("yen")
            self.seen["tray"] += 1

    def _outcome(self, table, game):
        """The plaques before a scoring, and the arrow before a player's last turn ends."""
        then, seat = game.copy(), game.to_move
        then.step(END)
        for event in then.history(game.turns)[0].events:
            if event.kind == "regions-scored":
                assert sorted(table["promises"]) == sorted(
                    [
                        rank.points + rank.ship_points
                        for rank in each.ranks
                        if rank.seat and rank.place
                    ]
                    for each in event.standings
                )
                self.seen["scoring"] += 1
        if game.position().last_turns:
            assert table["forecasts"][seat - 1] == finished(then).scores()[seat - 1].total
            self.seen["forecast"] += 1


def finished(game):
    while not game.is_over:
        legal = game.legal_steps()
        game.step(END if END in legal else legal[0])
    return game
