"""`--tune`: generations of candidate sets, each generation nearer the targets."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from nippon.components import ComponentSet, components_of, write_components
from nippon.components.model import MAX_ID_LENGTH
from nippon.lab.balance.amounts import amounts_of, with_amounts
from nippon.lab.balance.experiment import Deal, Experiment
from nippon.lab.balance.figures import figures_of
from nippon.lab.balance.folder import TUNED, BalanceFolder
from nippon.lab.balance.surrogate import Surrogate, Trial
from nippon.lab.balance.targets import targets_of
from nippon.lab.errors import LabError
from nippon.lab.seeds import derive_seed

CANDIDATES = 12  # in a generation
_SUFFIX = "-tuned"

# Plays an experiment's deals up to a number, and gives all that there are by then.
PlayDeals = Callable[[Experiment, int], dict[int, Deal]]


class Tuning:
    def __init__(self, experiment: Experiment, batch: int) -> None:
        self._experiment, self._batch = experiment, batch
        (self._variant,) = experiment.variants
        first = self._variant.components
        self._amounts = amounts_of(first)
        if not self._amounts:
            raise LabError.of("balance-nothing-to-tune", set=first.id)
        targets = list(targets_of(first, experiment.players, experiment.forced))
        self._surrogate = Surrogate(self._amounts, targets)
        self._centre = self._surrogate.start
        self.generations = 0

    def run(self, count: int, folder: BalanceFolder, play: PlayDeals) -> None:
        """Through every whole generation within `count` deals, or until `play` gives up."""
        trials: list[Trial] = []
        for generation in range(1, count // self._batch + 1):
            seed, last = derive_seed(self._experiment.seed, generation), generation * self._batch
            drawn = self._surrogate.around(self._centre, CANDIDATES, seed)
            candidates = folder.candidates(generation, drawn)
            variants = (replace(self._variant, components=self._set(each)) for each in candidates)
            experiment = replace(self._experiment, variants=tuple(variants))
            deals, numbers = play(experiment, last), range(last - self._batch + 1, last + 1)
            if any(number not in deals for number in numbers):
                return
            figures = figures_of(experiment, [deals[number] for number in numbers])
            trials += [Trial(generation, *each) for each in zip(candidates, figures, strict=True)]
            self._centre = self._surrogate.improved(self._centre, trials, seed)
            self.generations = generation
            folder.write({TUNED: write_components(self._tuned())})

    def changes(self) -> Iterator[tuple[str, int, int]]:
        """Each key that differs in the tuned set, with its old value and its new."""
        for amount, count in zip(self._amounts, self._centre.tolist(), strict=True):
            if count != amount.start:
                yield amount.name, amount.start * amount.unit, count * amount.unit

    def _set(self, counts: list[int]) -> ComponentSet:
        return with_amounts(self._variant.components, self._amounts, counts)

    def _tuned(self) -> ComponentSet:
        tuned = self._set(self._centre.tolist())
        name = self._variant.components.id.removesuffix(_SUFFIX)[: MAX_ID_LENGTH - len(_SUFFIX)]
        return components_of(tuned.model_dump() | {"id": name + _SUFFIX})
