"""An experiment's deals, spread over the workers, within a budget of CPU time."""

from collections.abc import Iterator, Mapping
from threading import Event

from nippon.lab.balance.experiment import Deal, Experiment
from nippon.lab.balance.playing import play_deal
from nippon.lab.workers import Workers

# Left for what the workers do not time: their start, and the report.
_RESERVE = 0.03


def play_deals(
    experiment: Experiment,
    count: int,
    seconds: float,
    played: Mapping[int, Deal],
    workers: Workers,
    stop: Event | None = None,
) -> Iterator[Deal]:
    """Yield the missing deals up to `count`, until they and `played` would outlast `seconds`.

    A deal that has begun is always finished, as cutting it short would favour short games.
    """
    spent, done = sum(deal.seconds for deal in played.values()), len(played)
    begun = done
    missing = [number for number in range(1, count + 1) if number not in played]

    def jobs() -> Iterator[tuple[int, tuple[Experiment, int]]]:
        nonlocal begun
        for number in missing:
            if done and (begun + 1) * spent / done > seconds * (1 - _RESERVE):
                return
            begun += 1
            yield number, (experiment, number)

    for _, deal in workers.run(play_deal, jobs(), stop):
        spent, done = spent + deal.seconds, done + 1
        yield deal
