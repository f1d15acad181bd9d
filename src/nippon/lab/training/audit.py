"""Checks the shipped network's chances of winning: `python -m nippon.lab.training.audit`.

It prints JSON: how often a seat wins at each tenth of predicted chance, in new games of 2 to 4
players, each on a new set.
"""

import json

import numpy as np

from nippon.bots.eval import weights
from nippon.lab.seeds import derive_seed
from nippon.lab.training import calibration, matches
from nippon.lab.training.matches import Match
from nippon.lab.workers import Workers, open_workers


def calibration_by_tenth(workers: Workers, match: Match) -> list[dict[str, float]]:
    forecasts = matches.forecasts(workers, match)
    by_stage = match.network[weights.TEMPERATURES].astype(np.float32)
    seated = np.isfinite(forecasts.points)
    said = calibration.chances(forecasts.points, by_stage[forecasts.stages, None])[seated]
    won, tenths = forecasts.wins[seated], np.minimum(9, (said * 10).astype(int))
    return [
        {
            "said": round(float(said[here].mean()), 3),
            "won": round(float(won[here].mean()), 3),
            "positions": int(here.sum()),
        }
        for here in (tenths == tenth for tenth in range(10))
    ]


def main() -> None:
    match = Match(derive_seed("audit"), 3000, weights.load(weights.SHIPPED))
    with open_workers() as workers:
        print(json.dumps(calibration_by_tenth(workers, match), indent=1))


if __name__ == "__main__":
    main()
