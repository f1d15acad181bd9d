"""The table as plain text."""

import functools
from collections.abc import Iterable, Iterator

from nippon.game import Company, Game, Position, Space, Step
from nippon.locales import Message, current_language


def render(game: Game, lang: str | None = None) -> str:
    """Steps are shown as `Step` writes them, in any language."""
    text, position = _Text(lang or current_language()), game.position()
    lines = [text.status(position)]
    if game.draft:
        lines.append(text.line("draft", (str(Step.of(step)) for step in game.draft)))
    lines += text.board(position)
    for company in position.companies:
        lines += text.company(company)
    return "\n".join(lines)


@functools.lru_cache(maxsize=4096)
def _say(lang: str, key: str, /, **args: int | str) -> str:
    """Kept, as OpenSpiel asks for a state's text at every step."""
    return Message(key, args).text(lang)


class _Text:
    def __init__(self, lang: str) -> None:
        self._say = functools.partial(_say, lang)

    def line(self, label: str, items: Iterable[str], between: str = ", ") -> str:
        return f"{self._say(f'env-{label}')}: {between.join(items) or '-'}"

    def status(self, position: Position) -> str:
        if position.to_move is None:
            return self.line("winners", (f"P{seat}" for seat in position.winners))
        key = "env-chance" if position.phase in ("setup", "draw") else "env-to-move"
        return self._say(key, round=position.round, turn=position.turns + 1, seat=position.to_move)

    def board(self, position: Position) -> Iterator[str]:
        for slot in position.slots:
            actions = "/".join(self._word("action", action) for action in slot.actions)
            yield f"{actions}: {self._workers(slot.workers)}"
        yield self.line("rows", map(self._workers, position.rows), " | ")
        yield self.line("bag", self._counts("colour", position.bag.items()))
        for city in position.cities:
            spaces = ", ".join(map(self._space, city.spaces)) or "-"
            yield f"{self._word('city', city.city)}: {spaces}"
        piles = ((pile.multiplier, pile.bonus or "extra", pile.count) for pile in position.rewards)
        yield self.line(
            "rewards", (f"×{x} {self._word('bonus', bonus)} ({n})" for x, bonus, n in piles if n)
        )

    def company(self, company: Company) -> Iterator[str]:
        amounts = (
            self._say(f"amount-{kind}", count=getattr(company, kind))
            for kind in ("points", "yen", "coal", "blueprints")
        )
        yield f"P{company.seat}: {', '.join(amounts)}"
        markers = ((track, marker.value) for track, marker in company.tracks.items())
        tiles = ((title, each.tile or 0) for title, each in company.achievements.items())
        parts = {
            "tracks": self._counts("track", markers),
            "workers": [self._word("colour", colour) for colour in company.workers],
            "tiles": [str(tile) for tile in company.tiles],
            "factories": [
                self._say("env-factory", id=each.id, goods=each.goods, machine=each.machine)
                for each in company.factories
            ],
            "spares": [str(company.spare_machines)] if company.spare_machines else [],
            "contracts": list(company.contracts),
            "trains": self._counts("region", company.trains.items()),
            "ships": self._counts("region", company.ships.items()),
            "achievements": [f"{self._word('achievement', name)} ×{n}" for name, n in tiles if n],
        }
        yield from (f"  {self.line(label, items)}" for label, items in parts.items() if items)

    def _word(self, kind: str, name: str) -> str:
        return self._say(f"{kind}-{name}")

    def _workers(self, colours: Iterable[str]) -> str:
        return " ".join(self._word("colour", colour) for colour in colours) or "-"

    def _counts(self, kind: str, counts: Iterable[tuple[str, int]]) -> list[str]:
        return [f"{self._word(kind, name)} {count:,}" for name, count in counts if count]

    def _space(self, space: Space) -> str:
        holder = f"P{space.seat}:{space.tile}" if space.tile else f"({space.foreign})"
        return f"{self._word('good', space.good)} {holder}"
