"""A real server in a thread, and people who use it as the page does."""

import json
import random
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
from websockets.sync.client import connect

from nippon.game import Game
from nippon.server.benchmarks.browser import next_steps
from nippon.server.config import Config
from nippon.server.run import Server
from nippon.server.storage.games import load

PATIENCE = 30
LEGAL = Path(__file__).parents[1] / "conformance" / "legal"


def eventually(look, patience=PATIENCE):
    """The first true answer."""
    deadline = time.monotonic() + patience
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def refused(response):
    problem = response.json()
    assert problem["text"] != problem["message"]["key"], "the refusal has no words"
    return response.status_code, problem["code"]


def at_once(*calls):
    barrier, results = threading.Barrier(len(calls)), [None] * len(calls)

    def run(index):
        barrier.wait()
        results[index] = calls[index]()

    threads = [threading.Thread(target=run, args=(index,)) for index in range(len(calls))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return results


class Running:
    def __init__(self, **options):
        self.options = options
        self.people = []
        self.start()

    def start(self, before=None, wait=True):
        self.server = Server(Config(**{"port": 0, **self.options}))
        self.services = self.server.services
        self.options["port"] = self.services.config.port
        self.url = self.services.network.local_url
        if before:
            before(self.services)
        self.thread = threading.Thread(target=self.server.serve, daemon=True)
        self.thread.start()
        if wait:
            eventually(lambda: self.services.warmup.ready, patience=900)

    def stop(self):
        if self.thread.is_alive():
            self.server.stop()
            self.thread.join(PATIENCE)
            assert not self.thread.is_alive()

    def restart(self, **how):
        self.stop()
        self.start(**how)

    def close(self):
        for person in self.people:
            person.http.close()
        self.stop()

    def person(self, **headers):
        self.people.append(Person(self.url, **headers))
        return self.people[-1]

    def operator(self):
        person = self.person()
        person.ok("POST", "/me/claim", token=self.server.operator_link().partition("=")[2])
        return person

    def seed_of(self, game):
        return load(self.services.database, game).game.seed

    def table(self, people=2, bots=0, start=True, **online):
        """An online table, and its people in seat order. The first is the host."""
        host, *guests = [self.person() for _ in range(people)]
        seats = [{"name": "Ana"}, *[{"open": True}] * len(guests), *[{"bot": "random"}] * bots]
        game = host.create(*seats, online=online)
        for guest, name in zip(guests, ("Bo", "Cy", "Di"), strict=False):
            guest.ok("POST", f"/games/{game}/join", name=name)
        if start:
            host.ok("POST", f"/games/{game}/start")
        return game, host, *guests


class Person:
    def __init__(self, url, **headers):
        self.url = url
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.http = httpx2.Client(
            base_url=f"{url}/api", headers=self.headers, timeout=120, verify=False, trust_env=False
        )
        self.dice = random.Random(1)
        self.http.get("/me")

    def send(self, method, path, /, **body):
        return self.http.request(method, path, json=None if method in ("GET", "DELETE") else body)

    def ok(self, method, path, /, **body):
        response = self.send(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def no(self, method, path, /, **body):
        return refused(self.send(method, path, **body))

    def create(self, *seats, **more):
        return self.ok("POST", "/games", seats=list(seats or ({}, {})), **more)["id"]

    def upload(self, data, **params):
        return self.http.post("/games/import", content=data, params=params)

    def view(self, game, since=0):
        return self.ok("GET", f"/games/{game}?since={since}")

    def listed(self):
        return [game["id"] for game in self.ok("GET", "/games")["games"]]

    def record(self, game):
        response = self.http.get(f"/games/{game}/record")
        assert response.status_code == 200
        return response.text

    def draft(self, game, version, steps, **more):
        return self.ok("POST", f"/games/{game}/draft", version=version, steps=steps, **more)

    def turn(self, game, action=None):
        """A legal turn for the mover, drafted piece by piece, as the body to send."""
        view = self.view(game)
        draft = view["draft"]
        if action:
            first = next(
                o for o in lit(draft) if action in (o["step"]["action"], o["step"]["kind"])
            )
            draft = self.draft(game, view["version"], [first["number"]])
        while steps := next_steps(draft, self.dice):
            draft = self.draft(game, view["version"], steps)
        return {"version": view["version"], "steps": draft["confirm"]}

    def move(self, game, action=None):
        return self.ok("POST", f"/games/{game}/turns", **self.turn(game, action))

    def take_back(self, game, **more):
        return self.ok(
            "POST", f"/games/{game}/take-back", version=self.view(game)["version"], **more
        )

    def wait_for(self, game, wanted):
        return eventually(lambda: wanted(view := self.view(game)) and view)

    def on(self, url):
        """The same browser, at another process."""
        twin = Person(url)
        twin.http.cookies = self.http.cookies
        return twin

    @contextmanager
    def watch(self, game, since=0, **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"ws{self.url[4:]}/api/games/{game}/socket?since={since}"
        headers = {"Cookie": cookie, **self.headers}
        with connect(
            address, additional_headers=headers, proxy=None, max_queue=None, **options
        ) as socket:
            yield Socket(socket)


class Socket:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    def send(self, type):
        self.socket.send(json.dumps({"type": type}))

    def next(self, type, wanted=lambda _: True):
        while True:
            self.received.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["type"] == type and wanted(found := message.get("view", message)):
                return found


def lit(draft):
    return [offer for offer in draft["offers"] if offer["refusal"] is None]


def drew(entry):
    return any(event["kind"] == "drawn" for event in entry["events"])


def play_on(game, people, until):
    """The people move in turn, with the engine choosing, until the view is as wanted."""
    dice = random.Random(2)
    while not until(view := people[0].view(game)):
        if view["seats"][view["draft"]["seat"] - 1]["bot"]:
            time.sleep(0.01)
            continue
        engine = Game.from_record(people[0].record(game))
        steps = []
        while engine.turns == view["turns"]:
            steps.append(dice.choice(engine.legal_steps()))
            engine.step(steps[-1])
        mover = people[(view["draft"]["seat"] - 1) % len(people)]
        mover.ok("POST", f"/games/{game}/turns", version=view["version"], steps=steps)
    return view


def turns_to_a_draw(seed):
    """The turns of a two-player game with this seed, of which only the last causes a draw."""
    game, dice = Game(2, seed), random.Random(seed)
    while not game.turns or not any(
        e.kind == "drawn" for e in game.history(game.turns - 1)[0].events
    ):
        game.step(dice.choice(game.legal_steps()))
    return [str(played.turn) for played in game.history()]
