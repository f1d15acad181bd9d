"""The games of one deal, as a worker plays them."""

import random
import time
from collections import Counter
from collections.abc import Sequence

from nippon.bots import Bot, evaluate, make_bot
from nippon.components import words
from nippon.game import Game, Step
from nippon.lab.balance.experiment import (
    ACTIONS,
    Deal,
    Experiment,
    ForcedPurchase,
    Outcome,
    SeatTally,
    Variant,
    lead_of,
)
from nippon.lab.seeds import derive_seed


def play_deal(job: tuple[Experiment, int]) -> Deal:
    experiment, number = job
    started, seed = time.thread_time(), derive_seed(experiment.seed, number, "deal")
    # The same seed in every variant, so that games part only where the variants make them.
    network = experiment.network
    bot = make_bot(
        experiment.bot, derive_seed(seed, "bot"), nodes=experiment.nodes, network=network
    )
    free, forced = [], []
    for variant in experiment.variants:
        free.append(play(_dealt(experiment, variant, seed), bot))
        if experiment.forced:
            rng = random.Random(derive_seed(seed, "lots"))
            forced.append(play(_dealt(experiment, variant, seed), bot, rng, network))
    return Deal(number, seed, round(time.thread_time() - started, 4), free, forced)


def _dealt(experiment: Experiment, variant: Variant, seed: int) -> Game:
    return Game(experiment.players, seed, options=variant.options, components=variant.components)


def play(
    game: Game, bot: Bot, rng: random.Random | None = None, network: str | None = None
) -> Outcome:
    """Play to the end. With `rng`, every factory that is bought is drawn at random."""
    made: list[list[tuple[int, Step]]] = [[] for _ in range(game.players)]
    lots: list[ForcedPurchase] = []
    while (seat := game.to_move) is not None:
        round_, was_drawn = game.round, False
        for step in map(Step.of, game.steps_of(bot.choose(game.for_bot(game.turns)))):
            if rng is not None and step.factory is not None:
                lots.append(_force_purchase(game, seat, step.factory, rng, network))
                step, was_drawn = Step("factory", factory=lots[-1].drawn), True
            elif was_drawn and (step.kind == "free" or game.why_not(step)):
                continue  # it counted on the gain of the factory that it wanted
            game.step(step)
            made[seat - 1].append((round_, step))
            if was_drawn and step.factory and _free_steps(game):
                for free in _best_free_steps(game, seat, network)[1]:
                    game.step(free)
                    made[seat - 1].append((round_, free))
    return Outcome(game.turns, _tallies(game, made), lots)


def _free_steps(game: Game) -> list[Step]:
    return [step for step in map(Step.of, game.legal_steps()) if step.kind == "free"]


def _best_free_steps(game: Game, seat: int, network: str | None) -> tuple[float, list[Step]]:
    """Where the free trains and ships that are due give the best lead, and that lead."""
    found = []
    for step in _free_steps(game):
        (after := game.copy()).step(step)
        lead, rest = _best_free_steps(after, seat, network)
        found.append((lead, [step, *rest]))
    if found:
        return max(found, key=lambda each: each[0])
    (after := game.for_bot(game.turns)).step(Step("end"))
    return lead_of(evaluate(after, network=network).points, seat), []


def _force_purchase(
    game: Game, seat: int, wanted: str, rng: random.Random, network: str | None
) -> ForcedPurchase:
    """Among the legal factories of the wanted one's level, which all cost the same."""
    levels = {factory.id: factory.level for factory in game.position().factories}
    legal = (Step.of(step).factory for step in game.legal_steps())
    offered = [factory for factory in legal if factory and levels[factory] == levels[wanted]]
    forecast = evaluate(game, network=network)
    return ForcedPurchase(
        seat=seat,
        round=game.round,
        wanted=wanted,
        offered=offered,
        drawn=rng.choice(offered),
        expected_lead=round(lead_of(forecast.points, seat), 2),
        expected_win=round(forecast.chances[seat - 1], 4),
    )


def _tallies(game: Game, made: Sequence[Sequence[tuple[int, Step]]]) -> list[SeatTally]:
    tallies = []
    for company, steps in zip(game.position().companies, made, strict=True):
        counts = Counter[str](step.action or step.kind for _, step in steps)
        progress = company.achievements.items()
        tallies.append(
            SeatTally(
                points=company.points,
                win=1 / len(game.winners) if company.seat in game.winners else 0.0,
                sources={source: company.earned[source] for source in words.SOURCES},
                actions={action: counts[action] for action in ACTIONS},
                factories={step.factory: round_ for round_, step in steps if step.factory},
                contracts=list(company.contracts),
                multipliers={title: each.tile for title, each in progress if each.tile},
                achievements={title: each.points for title, each in progress},
            )
        )
    return tallies
