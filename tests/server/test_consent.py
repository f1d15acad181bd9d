"""Taking back, pausing and abandoning with other people at the table."""

from tests.server.support import drew, play_on


def vote(person, game, agree):
    proposal = person.view(game)["proposal"]["id"]
    person.ok("POST", f"/games/{game}/votes", proposal=proposal, agree=agree)


def test_your_turn_is_yours_to_take_back_until_another_person_moves(either):
    game, ana, bo, cy = either.table(3)
    ana.move(game)
    assert [person.view(game)["you"]["take_back"] for person in (ana, bo)] == ["free", "no"]
    assert ana.take_back(game)["turns"] == 0

    ana.move(game)
    bo.move(game)
    assert ana.view(game)["you"]["take_back"] == "consent"
    assert ana.take_back(game)["turns"] == 2
    assert cy.view(game)["proposal"]["waiting"] == [2, 3]
    assert bo.ok("GET", "/games")["games"][0]["my_vote"]
    assert bo.ok("GET", "/games")["my_turns"] == [game]
    proposal = cy.view(game)["proposal"]["id"]
    assert either.person().no("POST", f"/games/{game}/votes", proposal=proposal, agree=True) == (
        403,
        "not-seated",
    )
    vote(bo, game, True)
    assert ana.view(game)["turns"] == 2
    vote(cy, game, True)
    assert (ana.view(game)["turns"], ana.view(game)["proposal"]) == (0, None)


def test_no_take_back_crosses_a_draw_without_consent(server):
    game, *people = server.table()
    view = play_on(game, people, lambda view: view["log"] and drew(view["log"][-1]))
    mover = people[view["log"][-1]["seat"] - 1]
    (other,) = set(people) - {mover}
    assert mover.take_back(game)["turns"] == view["turns"]
    vote(other, game, False)
    assert (mover.view(game)["turns"], mover.view(game)["proposal"]) == (view["turns"], None)
    mover.take_back(game)
    vote(other, game, True)
    assert mover.view(game)["turns"] == view["turns"] - 1


def test_a_proposal_lapses_when_play_goes_on_and_a_late_yes_does_nothing(server):
    game, ana, bo = server.table()
    ana.move(game)
    bo.move(game)
    ana.take_back(game)
    proposal = bo.view(game)["proposal"]["id"]
    assert bo.no("POST", f"/games/{game}/proposals", kind="pause") == (409, "proposal-open")
    ana.move(game)
    assert bo.no("POST", f"/games/{game}/votes", proposal=proposal, agree=True) == (
        409,
        "no-proposal",
    )
    assert bo.view(game)["turns"] == 3


def test_a_proposal_can_be_withdrawn(server):
    game, ana, bo = server.table()
    bo.ok("POST", f"/games/{game}/proposals", kind="abandon")
    vote(bo, game, False)
    with ana.watch(game) as socket:
        assert socket.next("view")["proposal"] is None
        assert socket.next("chat")["lines"][-1]["notice"]["key"] == "notice-withdrew"


def test_a_table_agrees_to_pause_resume_and_abandon(either):
    game, ana, bo = either.table()
    turn = ana.turn(game)
    bo.ok("POST", f"/games/{game}/proposals", kind="pause")
    assert not ana.view(game)["paused"]
    vote(ana, game, True)
    assert ana.no("POST", f"/games/{game}/turns", **turn) == (409, "paused")
    bo.ok("POST", f"/games/{game}/proposals", kind="resume")
    assert ana.view(game)["paused"]
    vote(ana, game, True)
    ana.ok("POST", f"/games/{game}/turns", **turn)
    for person in (ana, bo):
        assert person.view(game)["status"] == "playing"
        person.ok("POST", f"/games/{game}/proposals", kind="abandon")
    view = bo.view(game)
    assert (view["status"], view["draft"]["offers"], view["you"]["to_move"]) == (
        "abandoned",
        [],
        False,
    )
    assert bo.no("POST", f"/games/{game}/turns", version=view["version"], text="consolidate") == (
        409,
        "is-abandoned",
    )


def test_a_bot_plays_for_whoever_resigns_and_they_are_asked_nothing_more(either):
    game, ana, bo, cy = either.table(3)
    bo.ok("POST", f"/games/{game}/proposals", kind="pause")
    vote(ana, game, True)
    cy.ok("POST", f"/games/{game}/seats/3/resign")
    assert ana.view(game)["paused"]
    ana.ok("POST", f"/games/{game}/proposals", kind="resume")
    ana.move(game)
    bo.move(game)
    assert ana.wait_for(game, lambda view: view["turns"] == 3)["seats"][2]["stand_in"] == "resigned"
    assert cy.no("POST", f"/games/{game}/seats/3/return") == (409, "resigned")
    assert cy.no("POST", f"/games/{game}/proposals", kind="abandon") == (403, "not-seated")
    cy.ok("DELETE", f"/games/{game}")
    assert (cy.listed(), bo.listed()) == ([], [game])


def test_online_only_a_take_back_of_ones_own_can_be_redone(server):
    game, ana, bo = server.table(clock={"kind": "live", "seconds": 600, "increment": 100})
    ana.move(game)
    record, ask = ana.record(game), {"version": ana.take_back(game)["version"]}
    assert (ana.view(game)["you"]["redoes"], bo.view(game)["you"]["redoes"]) == ([1], [])
    assert bo.no("POST", f"/games/{game}/redo", **ask) == (409, "nothing-to-redo")
    ana.ok("POST", f"/games/{game}/redo", **ask)
    assert ana.record(game) == record
    assert 600 < ana.view(game)["clock"]["remaining"][0] <= 700

    bo.move(game)
    ana.take_back(game)
    bo.ok("POST", f"/games/{game}/votes", proposal=bo.view(game)["proposal"]["id"], agree=True)
    assert (ana.view(game)["turns"], ana.view(game)["you"]["redoes"]) == (0, [])
