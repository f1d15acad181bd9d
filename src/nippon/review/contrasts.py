"""Why one turn is worse than another: what differs at the ends of their two lines.

Two lines soon differ in many ways by chance. So several pairs are played, and a difference counts
by its mean over them, and more if the first turns themselves began it. The pair that is shown is
the one in which the chosen cause is nearest that mean, and every number is read from it.
"""

from collections.abc import Sequence
from statistics import fmean

from nippon.bots import Chosen
from nippon.game import Game, PlayedTurn
from nippon.review.causes import NO_SINGLE_CAUSE, Cause, Contrast, causes_of
from nippon.review.lines import continued, lines_of
from nippon.review.outcomes import Outcome

Searched = Sequence[Sequence[int]]
WORTH_EXPLAINING = 1.0  # points
_PAIRS = 4
_BY_CHANCE, _BEGUN = 0.12, 1.5
_LEAST, _LEAST_SHARE, _SECOND = 0.5, 0.15, 0.4


def _line(played: Sequence[PlayedTurn]) -> tuple[str, ...]:
    return tuple(text for turn in played for text in lines_of(turn))


def lines_alone(game: Game, best: Searched, played: Searched, network: Chosen) -> Contrast:
    """For a turn with nothing to explain."""
    found = continued(game, [best] if best[0] == played[0] else [best, played], 0, network)
    return Contrast(_line(found[0][1]), _line(found[-1][1]))


def _by_topic(worse: Outcome, better: Outcome) -> dict[str, Cause]:
    return {cause.topic: cause for cause in causes_of(worse, better)}


def _cut(game: Game, line: Outcome, turns: int) -> Outcome:
    played = line.played[:turns]
    return Outcome(line.end.at(game.turns + len(played)), played)


def contrast(
    game: Game, best: Searched, played: Searched, loss: float, network: Chosen = None
) -> Contrast:
    """Each of the two is a turn's steps, followed by those of the turns that its search expects."""
    pairs = []
    for seed in range(_PAIRS):
        # Only the first pair follows the search, or all would be the same until the next draw.
        openings = [each[: None if seed == 0 else 1 + seed // 2] for each in (played, best)]
        worse, better = (Outcome(*each) for each in continued(game, openings, seed, network))
        pairs.append((worse, better, _by_topic(worse, better)))
    first = (_cut(game, each, 1) for each in pairs[0][:2])
    begun = {topic: max(0.0, cause.weight) for topic, cause in _by_topic(*first).items()}

    def weights(topic: str) -> list[float]:
        return [causes[topic].weight if topic in causes else 0.0 for *_, causes in pairs]

    def evidence(topic: str) -> float:
        share = begun.get(topic, 0) / (sum(begun.values()) or 1)
        seen = max(fmean(weights(topic)), share * min(begun.get(topic, 0), max(weights(topic))))
        return seen * (_BY_CHANCE + _BEGUN * share)

    topics = sorted({topic for *_, causes in pairs for topic in causes})
    top, *others = sorted(topics, key=evidence, reverse=True)
    aim = max(fmean(weights(top)), min(loss, begun.get(top, 0)))
    _, chosen = min(((w <= 0, abs(w - aim)), at) for at, w in enumerate(weights(top)))
    worse, better, causes = pairs[chosen]
    shown = [t for t in (top, *others) if t in causes and causes[t].weight >= _LEAST]
    kept = [causes[t] for t in shown[:2] if evidence(t) >= _SECOND * evidence(shown[0]) > 0]
    if not kept or evidence(shown[0]) < _LEAST_SHARE * min(loss, 8):
        if early := _after_one_round(game, *pairs[0][:2], begun, loss):
            return early
        kept = [NO_SINGLE_CAUSE, *kept[:1]]
    return Contrast(_line(better.played), _line(worse.played), tuple(kept))


def _after_one_round(
    game: Game, worse: Outcome, better: Outcome, begun: dict[str, float], loss: float
) -> Contrast | None:
    """The turn's own cost, where the longer lines hide it by making it up at other costs."""
    topic, least = max(begun, key=begun.__getitem__), max(2, min(loss, 8) / 2)
    if begun[topic] < least:
        return None
    worse, better = (_cut(game, each, game.players) for each in (worse, better))
    cause = _by_topic(worse, better).get(topic)
    if cause is None or cause.weight < least:
        return None
    return Contrast(_line(better.played), _line(worse.played), (cause,))
