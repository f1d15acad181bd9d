"""Bots in place of people, to check ratings and insights: `python -m nippon.lab.study.progress`.

It prints JSON. A level plays rated games as a newcomer does. A bot with one planted weakness has
its own turns reviewed.
"""

import argparse
import json
import random
from collections import Counter

from nippon.app import skill
from nippon.app.progress.insights import weaknesses
from nippon.app.review.details import write_detail
from nippon.app.storage import VerdictRow
from nippon.bots import LADDER, make_bot
from nippon.components import NEWEST_ID, shipped
from nippon.game import Game
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import self_play
from nippon.lab.study.planting import WEAKNESSES
from nippon.lab.workers import open_workers
from nippon.review import Theme, verdict_on

_RATED_GAMES, _REVIEWED_GAMES, _PLAYERS = 15, 5, 4
_SOUND_LEVEL = "hard"


def level_reached(job: tuple[str, int, int]) -> str:
    """The level nearest to the rating, after games against those that Play now would choose."""
    level, trial, nodes = job
    own, rng = skill.NEWCOMER, random.Random(derive_seed("rating", level, trial))
    for _ in range(_RATED_GAMES):
        bots, seat = [skill.suitable_level(own)] * _PLAYERS, rng.randrange(_PLAYERS)
        skills = [own if each == seat else skill.of_level(bots[0]) for each in range(_PLAYERS)]
        bots[seat] = level
        game = self_play(bots, rng.getrandbits(62), nodes, components=shipped(NEWEST_ID))
        own = skill.after_game(skills, [score.total for score in game.scores()])[seat]
    return skill.nearest_level(own.rating)


def _flawed_game(theme: Theme, rng: random.Random) -> list[VerdictRow]:
    """One seat's verdicts. It spoils every turn that can be spoilt in that way."""
    game = Game(_PLAYERS, rng.getrandbits(62), components=shipped(NEWEST_ID))
    bot, seat = make_bot(_SOUND_LEVEL, rng.getrandbits(62)), 1 + rng.randrange(_PLAYERS)
    rows = []
    while not game.is_over:
        turn = bot.choose(game)
        if game.to_move == seat:
            turn = rng.choice(list(WEAKNESSES[theme](game, turn)) or [turn])
            found = verdict_on(game, turn)
            detail = write_detail(found.contrast)
            rows.append(VerdictRow("", found.number, 0, seat, "", found.loss, 0, "", detail))
        game.play(turn)
    return rows


def first_weakness(job: tuple[Theme, int, int]) -> Theme | None:
    theme, trial, seed = job
    rng = random.Random(derive_seed("insights", seed, theme, trial))
    found = weaknesses([_flawed_game(theme, rng) for _ in range(_REVIEWED_GAMES)])
    return found[0].theme if found else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ratings", type=int, default=10, help="trials of each level")
    parser.add_argument("--insights", type=int, default=5, help="trials of each weakness")
    parser.add_argument("--nodes", type=int, default=1000, help="master's, a turn")
    parser.add_argument("--seed", type=int, default=0, help="of the weaknesses' games")
    asked = parser.parse_args()
    reached = {level: Counter[str]() for level in LADDER}
    named = {theme: Counter[Theme | None]() for theme in WEAKNESSES}
    rated = [(level, n, asked.nodes) for level in LADDER for n in range(asked.ratings)]
    flawed = [(theme, n, asked.seed) for theme in WEAKNESSES for n in range(asked.insights)]
    with open_workers() as workers:
        for (level, *_), nearest in workers.run(level_reached, ((job, job) for job in rated)):
            reached[level][nearest] += 1
        for (theme, *_), first in workers.run(first_weakness, ((job, job) for job in flawed)):
            named[theme][first] += 1
    near = sum(
        times
        for level, counts in reached.items()
        for nearest, times in counts.items()
        if abs(LADDER.index(nearest) - LADDER.index(level)) <= 1
    )
    report = {
        "within_one_level": [near, len(rated)],
        "named_first": [sum(counts[theme] for theme, counts in named.items()), len(flawed)],
        "reached": reached,
        "named": named,
    }
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
