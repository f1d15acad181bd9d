"""The server killed under load: `python -m nippon.server.benchmarks.crash`. It prints JSON."""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from nippon.app.tables.table import lines_of
from nippon.app.tokens import hashed
from nippon.game import Game
from nippon.server.benchmarks.browser import Browser, RefusedError, next_steps
from nippon.server.benchmarks.processes import Postgres, ServerProcess
from nippon.server.storage import games
from nippon.server.storage.database import Database

# Every fifth blow on PostgreSQL also falls on the database, under a running server.
RESTART_EVERY = 5


@dataclass(slots=True)
class Report:
    kills: int = 0
    database_restarts: int = 0
    games: int = 0
    acknowledged: int = 0
    sent_again: int = 0
    faults: list[str] = field(default_factory=list)


class Player:
    """Plays two seats against a bot as fast as it can, and remembers all that it was told."""

    def __init__(self, browser: Browser, report: Report, seed: int) -> None:
        self.browser = browser
        self.report = report
        self.dice = random.Random(seed)
        self.stopping = False
        self.acknowledged: dict[str, dict[int, list[int]]] = {}
        self.seen: dict[str, dict[int, str]] = {}

    async def ask(self, path: str, body: object = None) -> Any:
        """The same request until it is answered, as a player presses the button again."""
        again = False
        while True:
            try:
                answer = await self.browser.ask(path, body)
            except RefusedError as refusal:
                if refusal.status not in (429, 503):
                    raise
            except (OSError, EOFError):
                pass
            else:
                self.report.sent_again += again and path.endswith("/turns")
                return answer
            again = True
            await asyncio.sleep(0.1)

    async def run(self) -> None:
        while not self.stopping:
            new = {"seats": [{}, {"bot": "random"}, {}], "key": f"game{len(self.seen)}"}
            await self._play((await self.ask("/games", new))["id"])

    async def _play(self, game: str) -> None:
        acknowledged = self.acknowledged[game] = {}
        seen = self.seen[game] = {}
        version = 0
        while not self.stopping:
            view = await self.ask(f"/games/{game}?since={version}")
            version, draft = view["version"], view["draft"]
            seen.update({entry["number"]: _lines_shown(entry) for entry in view["log"]})
            if view["status"] == "finished":
                return
            if not view["you"]["to_move"]:
                await asyncio.sleep(0.01)
                continue
            while steps := next_steps(draft, self.dice):
                draft = await self.ask(f"/games/{game}/draft", {"version": version, "steps": steps})
            turn = {"version": version, "steps": draft["confirm"]}
            acknowledged[(await self.ask(f"/games/{game}/turns", turn))["turns"]] = draft["confirm"]
            self.report.acknowledged += 1

    def faults(self, database: Database) -> list[str]:
        """Replay what the database holds, and compare it with all that the server said."""
        found = []
        if set(games.ids_of(database, hashed(self.browser.cookie))) != set(self.seen):
            found.append("the stored games are not the acknowledged ones")
        for id, acknowledged in self.acknowledged.items():
            if (stored := games.load(database, id)) is None:
                continue
            game = Game.from_record(stored.game.opening + "".join(t.lines for t in stored.turns))
            log = {turn.number: turn for turn in game.history()}
            if {n: list(turn.steps) for n, turn in log.items() if turn.seat != 2} != acknowledged:
                found.append(f"{id}: the stored turns are not the acknowledged ones")
            if any(n not in log or lines_of(log[n]) != lines for n, lines in self.seen[id].items()):
                found.append(f"{id}: a turn or a draw that was shown has changed")
            if game.is_chance:
                found.append(f"{id}: a turn was stored without its draw")
        return found


def _lines_shown(entry: Any) -> str:
    draws = [" ".join(["draw", *e["workers"]]) for e in entry["events"] if e["kind"] == "drawn"]
    return "".join(f"{line}\n" for line in [entry["text"], *draws])


async def crash(folder: Path, postgres: Postgres | None, kills: int, players: int = 8) -> Report:
    report, dice = Report(), random.Random()
    address = postgres.new_database() if postgres else None
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database.open(folder, address)))
        server = stack.enter_context(ServerProcess(folder, address))
        cookie = f"nippon-{database.setting('server', '')}"
        table = [Player(Browser(cookie, server.port), report, seed) for seed in range(players)]

        async def under_load() -> None:
            """Until turns are flowing again, and then a random moment more."""
            wanted = report.acknowledged + players
            async with asyncio.timeout(120):
                while report.acknowledged < wanted:
                    await asyncio.sleep(0.02)
            await asyncio.sleep(dice.uniform(0, 0.5))

        async with asyncio.TaskGroup() as group:
            for player in table:
                group.create_task(player.run())
            for blow in range(kills):
                await under_load()
                if postgres and blow % RESTART_EVERY == 0:
                    await asyncio.to_thread(postgres.crash)
                    await asyncio.to_thread(postgres.start)
                    report.database_restarts += 1
                    await under_load()
                await asyncio.to_thread(server.kill)
                await asyncio.to_thread(server.start)
                report.kills += 1
            await under_load()
            for player in table:
                player.stopping = True
        server.kill()
        for player in table:
            report.faults += player.faults(database)
            report.games += len(player.seen)
            player.browser.close()
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="on each database")
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    asked = parser.parse_args()
    reports = {}
    for name in [asked.only] if asked.only else ["sqlite", "postgresql"]:
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            postgres = stack.enter_context(Postgres()) if name == "postgresql" else None
            reports[name] = asyncio.run(crash(Path(folder), postgres, asked.kills))
    print(json.dumps({name: asdict(report) for name, report in reports.items()}, indent=1))
    sys.exit(any(report.faults for report in reports.values()))


if __name__ == "__main__":
    main()
