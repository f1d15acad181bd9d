"""Mining drills: positions where search, a deep search and play-outs all prefer one idea."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count

from nippon.bots import LADDER, Candidate, make_bot
from nippon.components import ComponentSet
from nippon.game import Game
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import PLAYER_COUNTS, self_play
from nippon.lab.study.playouts import played_out
from nippon.lab.workers import Workers
from nippon.review import (
    INACCURACY,
    MISTAKE,
    VISITS,
    Drill,
    DrillSet,
    TurnComparison,
    idea_of,
    ranked,
    verdict_against,
    verdict_on,
)

_PLAY_OUTS = 60
_IDEAS, _FEWEST_ACTIONS = 6, 3
_MOST_OF_ONE_ACTION = 0.3
# After this many games a drill, variety is no longer worth the wait.
_PATIENCE = 6


def mine(
    workers: Workers,
    wanted: int,
    visits: int,
    seed: int,
    advance: Callable[[int], None],
    components: ComponentSet,
) -> DrillSet:
    """One drill a game at most. The same seed gives the same set on any number of workers."""
    drills: list[Drill] = []
    games = 0
    # The workers learn which actions are still wanted only between batches, to stay repeatable.
    for first in count(0, batch := min(12, wanted)):
        most = math.ceil(wanted * _MOST_OF_ONE_ACTION) if first < _PATIENCE * wanted else wanted
        taken = Counter[str](drill.action for drill in drills)
        full = frozenset(action for action, times in taken.items() if times >= most)
        jobs = ((n, (n, seed, visits, full, components)) for n in range(first, first + batch))
        for _, drill in sorted(dict(workers.run(_mine_game, jobs)).items()):
            games += 1
            if drill and len(drills) < wanted and taken[drill.action] < most:
                drills.append(drill)
                taken[drill.action] += 1
                advance(1)
        if len(drills) == wanted:
            break
    drills.sort(key=lambda drill: -drill.gap)
    return DrillSet(seed=seed, games=games, visits=visits, drills=drills)


def _mine_game(job: tuple[int, int, int, frozenset[str], ComponentSet]) -> Drill | None:
    number, seed, visits, full, components = job
    seed = derive_seed("drills", seed, number)
    game = self_play(
        ["normal"] * PLAYER_COUNTS[number % len(PLAYER_COUNTS)], seed, components=components
    )
    found = (_drill_at(position, visits, seed, full) for position in _positions(game, seed))
    return next(filter(None, found), None)


def _positions(game: Game, seed: int) -> Iterator[Game]:
    numbers = range(game.players, game.turns - game.players)
    return map(game.at, random.Random(seed).sample(numbers, len(numbers)))


def _gap(order: list[Candidate]) -> float:
    return order[0].value - order[1].value


def _difficulty(game: Game, idea: tuple[str, str], seed: int) -> int:
    """From 1 to 5, by how often the levels that do not search miss the idea."""
    bots = [make_bot(level, derive_seed(seed, level, n)) for level in LADDER[:5] for n in range(4)]
    misses = sum(idea_of(game, game.steps_of(bot.choose(game))) != idea for bot in bots)
    return 1 + sum(misses >= least for least in (3, 7, 11, 15))


def _drill_at(game: Game, visits: int, seed: int, full: frozenset[str]) -> Drill | None:
    # The seed that tries are judged with, so that the answer holds at their depth too.
    comparison = TurnComparison(game, 0)
    ideas = comparison.ideas(_IDEAS)
    order = ranked((forms[0] for forms in ideas), 0)
    actions = {idea_of(game, each.steps)[0] for each in order}
    if len(actions) < _FEWEST_ACTIONS or _gap(order) < INACCURACY:
        return None
    first = idea_of(game, order[0].steps)
    if first[0] in full:
        return None
    # What `greedy` finds at a glance is no drill.
    obvious = make_bot("greedy").choose(game)
    if first == idea_of(game, game.steps_of(obvious)):
        return None
    order = [ranked(forms, 30)[0] for forms in ideas]
    for depth, width in ((30, _IDEAS), (200, 4), (VISITS, 3), (visits, 2)):
        order = ranked(order[:width], depth)
        if _gap(order) < (MISTAKE if depth > 200 else 3) or idea_of(game, order[0].steps) != first:
            return None
    best, second = (comparison.turn_of(each) for each in order)
    played = [played_out(game, turn, _PLAY_OUTS, seed) for turn in (best, second)]
    if played[0] - played[1] < INACCURACY:
        return None
    # A review must agree, with the answer and against the obvious turn.
    if not verdict_on(game, best).loss < INACCURACY <= verdict_against(game, obvious, best).loss:
        return None
    causes = verdict_against(game, second, best).contrast.causes
    if not causes or causes[0].theme == "other":
        return None
    drill = {
        "theme": causes[0].theme,
        "difficulty": _difficulty(game, first, seed),
        "second": str(second),
        "causes": causes,
        "record": game.record(),
        "players": game.players,
        "round": game.round,
        "action": first[0],
        "best": str(best),
        "gap": round(_gap(order), 1),
        "played_gap": round(played[0] - played[1], 1),
    }
    return Drill.model_validate(drill)
