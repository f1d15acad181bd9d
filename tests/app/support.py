"""A page that talks to the app with no server between them."""

import asyncio
import json
from contextlib import asynccontextmanager

from nippon.app.core import App
from nippon.app.dispatch import Dispatcher
from nippon.app.inline_worker import InlineWorker
from nippon.app.keyed_storage import KeyedStorage, MemoryStore
from nippon.app.visitor import Visitor
from nippon.bots import make_bot
from nippon.game import Game, read_record

DISPATCHER = Dispatcher()


class Page:
    def __init__(self, app, person="me"):
        self.app = app
        self.visitor = Visitor(app, person)

    async def send(self, method, path, data=None, /, **ask):
        body = json.dumps(ask).encode() if data is None else data
        return await DISPATCHER.reply(self.visitor, method, path, body)

    async def ok(self, method, path, data=None, /, **ask):
        reply = await self.send(method, path, data, **ask)
        assert reply.status < 300, reply.body
        return reply.body if reply.file_name else json.loads(reply.body or "null")

    async def no(self, method, path, data=None, /, **ask):
        reply = await self.send(method, path, data, **ask)
        problem = json.loads(reply.body)
        assert problem["text"] != problem["message"]["key"], "the refusal has no words"
        return reply.status, problem["code"]

    async def create(self, *seats, **more):
        """The new game's path."""
        created = await self.ok("POST", "/games", seats=list(seats or ({}, {})), **more)
        return f"/games/{created['id']}"

    async def play(self, game, turns=1):
        """The mover makes the turn that `greedy` would."""
        for _ in range(turns):
            version = (await self.ok("GET", game))["version"]
            engine = Game.from_record(await self.ok("GET", f"{game}/record"))
            text = str(make_bot("greedy", seed=0).choose(engine))
            await self.ok("POST", f"{game}/turns", version=version, text=text)

    async def until(self, path, wanted):
        async with asyncio.timeout(600):
            while not wanted(answer := await self.ok("GET", path)):
                await asyncio.sleep(0.01)
        return answer


@asynccontextmanager
async def opened(storage=None, limits=None):
    app = App(storage or KeyedStorage(MemoryStore()), InlineWorker(), limits)
    await app.bots.resume()
    try:
        yield Page(app)
    finally:
        await app.stop()


def setup_of(game):
    setup = read_record(game.record()).header.setup
    removed = [{"multiplier": r.multiplier, "bonus": r.bonus} for r in setup.rewards_removed]
    return {"cities": setup.cities, "rewards_removed": removed}


def is_waiting(view):
    """No bot is about to move."""
    seat = view["scene"]["position"]["to_move"]
    return seat is None or not view["seats"][seat - 1]["bot"]
