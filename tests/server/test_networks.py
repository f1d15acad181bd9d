"""Which network judges a game, and tuning one for a saved set."""

import sqlite3
import time
from contextlib import closing

import numpy as np
import pytest

from nippon.app.storage import NetworkRow
from nippon.bots.eval import weights
from nippon.cli import main
from nippon.components import fingerprint_of, write_components
from nippon.lab import plausible_set
from nippon.server.config import Limits
from nippon.server.storage import sets
from nippon.server.storage.address import FILE
from tests.server.support import eventually
from tests.server.test_review import reviewed, wasteful

BOX = plausible_set(6)


def saved(person, components=BOX):
    return person.ok("POST", "/components", components=components.model_dump(mode="json"))


def tuned(server, set_id):
    """Stores a network that expects ten points more of everybody."""
    layers = weights.load(weights.SHIPPED)
    layers["last_bias"] = layers["last_bias"] + np.float32(10)
    row = NetworkRow(weights.name_of(layers), set_id, fingerprint_of(BOX), time.time())
    sets.save_network(server.services.database, row, weights.to_bytes(layers))
    return row.name


def test_a_sets_own_network_is_used_and_named_in_its_owners_new_games(either):
    me, other = either.person(), either.person()
    box, text = saved(me), write_components(BOX)
    earlier = me.create(components=text, seed=1)
    name = tuned(either, box["id"])
    game = me.create({}, {"bot": "hard"}, components=text, seed=1)
    assert me.ok("GET", f"/components/{box['id']}")["network"] == me.view(game)["network"] == name
    assert (
        me.view(earlier)["network"] is other.view(other.create(components=text))["network"] is None
    )
    usual, own = (me.ok("GET", f"/games/{each}/positions/0/hints") for each in (earlier, game))
    assert (usual["network"], own["network"]) == ("master-2", name)
    assert own["hints"][0]["points"] == pytest.approx(usual["hints"][0]["points"] + 10, abs=1)

    changed = box["components"] | {"start": box["components"]["start"] | {"coal": 9}}
    assert not me.ok("PUT", f"/components/{box['id']}", components=changed, revision=1)["network"]
    me.ok("DELETE", f"/components/{box['id']}")
    me.move(game)
    me.wait_for(game, lambda view: view["turns"] == 2)
    assert reviewed(me, game)["network"] == me.ok("GET", f"/games/{game}/course")["network"] == name


def test_a_backup_carries_a_sets_network(start, tmp_path):
    old = start(data=tmp_path / "old")
    me = old.person()
    name = tuned(old, set_id := saved(me)["id"])
    assert main(["backup", str(tmp_path / "copy"), "--data", str(tmp_path / "old")]) == 0
    assert main(["restore", str(tmp_path / "copy"), "--data", str(tmp_path / "new")]) == 0
    me = me.on(start(data=tmp_path / "new").url)
    assert me.ok("GET", f"/components/{set_id}")["network"] == name
    game = me.create(components=write_components(BOX))
    assert me.ok("GET", f"/games/{game}/positions/0/hints")["network"] == name


def test_an_old_review_is_marked_goes_on_with_its_own_network_and_can_be_judged_again(server):
    me = server.person()
    game = wasteful(me)
    assert not reviewed(me, game)["outdated"]
    with closing(sqlite3.connect(server.options["data"] / FILE)) as database, database:
        old = "UPDATE verdicts SET network = 'master-1', detail = '', loss = 77 WHERE game_id = ?"
        database.execute(old, [game])
    me.move(game)
    review = reviewed(me, game)
    assert (review["network"], review["outdated"], review["done"]) == ("master-1", True, 2)
    assert review["verdicts"][0]["loss"] == 77
    assert me.ok("GET", f"/games/{game}/course")["network"] == "master-1"
    assert me.ok("POST", f"/games/{game}/review?again=true")["done"] == 0
    review = reviewed(me, game)
    assert (review["network"], review["outdated"]) == ("master-2", False)
    assert review["verdicts"][0]["loss"] != 77
    assert me.ok("POST", f"/games/{game}/review?again=true") == review


def test_only_the_operator_tunes_one_set_at_a_time_and_can_stop(start):
    server = start()
    visitor, me = server.person(x_forwarded_for="203.0.113.7"), server.operator()
    theirs = f"/components/{saved(visitor)['id']}/tuning"
    assert visitor.no("POST", theirs) == (403, "tuning-not-operator")
    first, second = (f"/components/{saved(me, plausible_set(n))['id']}/tuning" for n in (1, 2))
    assert [me.ok("POST", first)["state"] for _ in range(2)] == ["running"] * 2
    assert me.no("POST", second) == (409, "tuning-busy")
    assert visitor.no("DELETE", first) == (403, "tuning-not-operator")
    assert me.ok("DELETE", first)["state"] == "idle"
    assert me.ok("GET", second)["obstacle"] is None


@pytest.mark.full
def test_tuning_ends_with_a_network_exactly_if_it_says_so(start):
    me = start(limits=Limits(tuning_minutes=0.3)).operator()
    address = f"/components/{saved(me)['id']}"
    me.ok("POST", f"{address}/tuning")
    eventually(
        lambda: time.sleep(1) or me.ok("GET", f"{address}/tuning")["state"] != "running", 900
    )
    outcome = me.ok("GET", f"{address}/tuning")["state"], bool(me.ok("GET", address)["network"])
    assert outcome in (("kept", True), ("no-better", False))
