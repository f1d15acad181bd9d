"""Finding challenges: positions where playing for a goal meets it, and ordinary play does not."""

import random
from collections.abc import Callable
from typing import NamedTuple

from nippon.bots import find_network, make_bot
from nippon.components import ComponentSet
from nippon.game import Game, Turn
from nippon.lab.errors import LabError
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import self_play
from nippon.lab.workers import Workers
from nippon.review import drafted
from nippon.tutorial.challenges import Challenge, Challenges, Goal

_OWN_TURNS, _TRIES = 8, 8
# Of the tries: playing for the goal, and without a thought of it.
_LEAST_WON, _MOST_BY_CHANCE = 4, 1
_GAMES_AN_AIM, _MOST_GAMES = 40, 400


class Aim(NamedTuple):
    """`pull` is what one unit of the measure is worth to the player who is after it, in points."""

    goal: Goal
    pull: float
    level: str = "normal"
    players: int = 3
    step: int = 0

    def eased(self, times: int) -> "Aim":
        """Sets differ in what they allow, so an aim that no game meets is lowered by `step`."""
        least = max(self.goal.least // 2, 1, self.goal.least - times * self.step)
        return self._replace(goal=self.goal.model_copy(update={"least": least}))


AIMS = {
    "foothold": Aim(Goal(measure="regions-scored", least=4, scoring=2), 9, "casual"),
    "west": Aim(Goal(measure="region-lead", region="west", least=1, scoring=2), 2, "casual"),
    "fleet": Aim(Goal(measure="ship-points", least=10, scoring=3), 2, "casual"),
    "north": Aim(Goal(measure="region-lead", region="north", least=1, scoring=3), 2, players=4),
    "three-firsts": Aim(Goal(measure="firsts", least=3, scoring=3), 8),
    "exports": Aim(Goal(measure="contracts", least=6, win=True), 5, step=1),
    "machines": Aim(Goal(measure="machines", least=4, win=True), 5, step=1),
    "heavy-industry": Aim(Goal(measure="top-factories", least=2, win=True), 8),
    "stars": Aim(Goal(measure="stars", least=5, win=True), 4, step=1),
    "income": Aim(Goal(measure="income", least=23000, win=True), 0.003, step=1000),
    "achievements": Aim(Goal(measure="achievements", least=80, win=True), 0.3, "skilled", step=10),
    "comeback": Aim(Goal(measure="lead", least=1, win=True), 0, "skilled", 4),
}


def _for_the_goal(game: Game, aim: Aim, rng: random.Random) -> Turn:
    seat = game.to_move or 1
    if not aim.pull:
        return make_bot("expert", rng.getrandbits(62)).choose(game)

    def appeal(candidate: tuple[list[int], float]) -> float:
        after = drafted(game, candidate[0])
        # A lead in a region needs a margin, since rivals answer.
        enough = aim.goal.least + 4 * (aim.goal.measure == "region-lead")
        reached = min(enough, aim.goal.reached(after, seat, after.standings()))
        return candidate[1] + aim.pull * reached + rng.gauss(0, 0.3)

    return game.turn_of(max(find_network().shortlist(game, 8, 40), key=appeal)[0])


def _played_on(start: Game, aim: Aim, seed: int, *, trying: bool) -> Game | None:
    """The game up to where its goal is met, if it is."""
    game, seat, rng = start.for_bot(seed), start.to_move or 1, random.Random(seed)
    bot = make_bot(aim.level, seed)
    while not game.is_over and game.position().scorings < (aim.goal.scoring or 4):
        mine = trying and game.to_move == seat
        game.play(_for_the_goal(game, aim, rng) if mine else bot.choose(game))
    return game if aim.goal.result(game, seat) == "met" else None


def _challenge(job: tuple[str, ComponentSet, int]) -> Challenge:
    id, components, seed = job
    for number in range(_MOST_GAMES):
        aim = AIMS[id].eased(number // _GAMES_AN_AIM)
        source = self_play(
            [aim.level] * aim.players, derive_seed(id, seed, number), components=components
        )
        scorings = [
            t.number for t in source.history() if any(e.kind == "regions-scored" for e in t.events)
        ]
        end = scorings[aim.goal.scoring - 1] if aim.goal.scoring else source.turns
        for back in range(aim.players):
            start = source.at(end - _OWN_TURNS * aim.players + back)
            seat = start.to_move or 1
            if aim.goal.reached(start, seat, start.standings()) >= aim.goal.least or not _played_on(
                start, aim, 0, trying=True
            ):
                continue
            if (
                sum(bool(_played_on(start, aim, n, trying=False)) for n in range(_TRIES))
                > _MOST_BY_CHANCE
            ):
                continue
            won = [
                game for n in range(_TRIES) if (game := _played_on(start, aim, 1 + n, trying=True))
            ]
            if len(won) >= _LEAST_WON:
                turns = sum(turn.seat == seat for turn in won[0].history(start.turns))
                facts = {"seat": seat, "level": aim.level, "start": start.turns, "turns": turns}
                return Challenge.model_validate(
                    {"id": id, "goal": aim.goal, "solution": won[0].record(), **facts}
                )
    raise LabError.of("study-no-challenge", challenge=id, games=_MOST_GAMES)


def find_challenges(
    workers: Workers, components: ComponentSet, seed: int, advance: Callable[[int], None]
) -> Challenges:
    found = {}
    for id, challenge in workers.run(_challenge, ((id, (id, components, seed)) for id in AIMS)):
        found[id] = challenge
        advance(1)
    return Challenges(challenges=[found[id] for id in AIMS])
