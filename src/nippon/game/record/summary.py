"""The position summary of the record format: plain JSON values for other programs."""

from typing import Any

from nippon.game.position import Company, Position


def _player(company: Company) -> dict[str, Any]:
    return {
        "points": company.points,
        "yen": company.yen,
        "coal": company.coal,
        "blueprints": company.blueprints,
        "steps": {track: marker.step for track, marker in company.tracks.items()},
        "workers": list(company.workers),
        "tiles": list(company.tiles),
        "factories": {
            factory.id: {"goods": factory.goods, "machine": factory.machine}
            for factory in company.factories
        },
        "spare_machines": company.spare_machines,
        "contracts": sorted(company.contracts),
        "trains": company.trains,
        "ships": company.ships,
        "multipliers": {
            title: progress.tile
            for title, progress in company.achievements.items()
            if progress.tile
        },
    }


def summarise(position: Position) -> dict[str, Any]:
    return {
        "turns": position.turns,
        "round": position.round,
        "to_move": position.to_move,
        "winners": list(position.winners),
        "slots": [list(slot.workers) for slot in position.slots],
        "rows": [list(row) for row in position.rows],
        "market": {
            city.city: {
                space.good: {"seat": space.seat, "tile": space.tile}
                for space in city.spaces
                if space.tile
            }
            for city in position.cities
        },
        "players": [_player(company) for company in position.companies],
    }
