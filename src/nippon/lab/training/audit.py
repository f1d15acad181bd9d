"""Checks of the shipped network on fresh games: `python -m nippon.lab.training.audit`.

It prints JSON: how often a seat wins at each tenth of predicted chance, and how the network, with
no search, fares against three players with a fixed bias.
"""

import json
from dataclasses import replace

import numpy as np

from nippon.bots.eval import weights
from nippon.lab.intervals import wilson
from nippon.lab.seeds import derive_seed
from nippon.lab.training import calibration, jobs, styles
from nippon.lab.training.jobs import Job
from nippon.lab.workers import Workers, open_workers


def calibration_by_tenth(workers: Workers, job: Job) -> list[dict[str, float]]:
    assert job.network is not None
    forecasts = jobs.forecasts_from(workers, job)
    inverse_temperature = job.network[weights.TEMPERATURES].astype(np.float32)[
        forecasts.stages, None
    ]
    seated = np.isfinite(forecasts.points)
    said, won = (
        calibration.chances(forecasts.points, inverse_temperature)[seated],
        forecasts.wins[seated],
    )
    tenths = np.minimum(9, (said * 10).astype(int))
    return [
        {
            "said": round(float(said[here].mean()), 3),
            "won": round(float(won[here].mean()), 3),
            "positions": int(here.sum()),
        }
        for here in (tenths == tenth for tenth in range(10))
    ]


def against_biased(workers: Workers, job: Job) -> dict[str, object]:
    """Each rival is the same network with a fixed bias."""
    found: dict[str, object] = {}
    for name in styles.BIASES:
        wins, _ = jobs.score_from(workers, replace(job, rival=job.network, bias=name))
        found[name] = {"wins": wins, "games": job.games, "interval": wilson(wins, job.games)}
    return found


def main() -> None:
    job = Job(derive_seed("audit"), 3000, weights.load(weights.SHIPPED))
    with open_workers() as workers:
        report = {
            "calibration": calibration_by_tenth(workers, job),
            "biased": against_biased(workers, replace(job, games=400)),
        }
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
