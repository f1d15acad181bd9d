"""Host, Origin, headers, limits, and the page's files."""

import socket
import threading
from dataclasses import replace

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from nippon import bots
from nippon.app.errors import RefusalError
from nippon.app.rates import Places, Rate
from nippon.server.config import Limits
from nippon.server.network import origin_of, source_of
from nippon.server.routes.seats import link_to
from tests.server.support import PATIENCE, eventually, refused

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<title>Nippon</title>")
    (folder / "assets" / "app-1a2b.js").write_text("console.log(1);" * 500)
    (tmp_path / "private.txt").write_text("private")
    return folder


def test_another_name_or_another_site_is_refused(server):
    me = server.person()
    game = me.create()
    port = server.options["port"]
    for host in (f"rebound.invalid:{port}", "localhost.invalid", "x@localhost", "[::"):
        assert refused(me.http.get("/games", headers={"Host": host})) == (400, "bad-host")
    assert me.http.get("/games", headers={"Host": f"localhost:{port}"}).status_code == 200
    for headers in (
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        answer = me.http.delete(f"/games/{game}", headers=headers | {"Cookie": ""})
        assert refused(answer) == (403, "bad-origin")
        assert "set-cookie" not in answer.headers
    with pytest.raises(InvalidStatus), me.watch(game, origin="http://elsewhere.invalid"):
        pass
    with me.watch(game, origin=server.url) as ours:
        assert ours.next("view")["id"] == game


def test_every_answer_has_a_strict_policy_and_the_cookie_is_guarded(server):
    me = server.person()
    for answer in (me.http.get("/me"), me.http.get("/nothing"), me.http.get(f"{server.url}/")):
        policy = answer.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "frame-ancestors 'none'" in policy
        assert answer.headers["x-content-type-options"] == "nosniff"
    assert me.http.get("/me").headers["set-cookie"].endswith("; Path=/; HttpOnly; SameSite=Lax")


def test_a_bad_body_gets_its_cause(server):
    me = server.person()
    post = me.http.post
    assert refused(post("/games", content=b'{"seats": [', headers=JSON)) == (400, "not-json")
    assert refused(post("/games", content=b'{"title": "\xff"}', headers=JSON)) == (400, "not-json")
    assert refused(post("/games", content=b"[" * 100_000, headers=JSON)) == (400, "too-deep")
    shouted = {"Content-Type": "Application/JSON"}
    assert refused(post("/games", content=b"[" * 100, headers=shouted)) == (400, "too-deep")
    assert refused(post("/games", content="{}".encode("utf-16"), headers=JSON)) == (400, "not-json")
    assert (
        refused(post("/games", content=b'{"seed": ' + b"9" * 5000 + b"}", headers=JSON))[0] == 400
    )
    assert (
        refused(post("/games", content=b'{"seats": [{"name": "\\ud800"}, {}]}', headers=JSON))[0]
        == 422
    )
    assert refused(post("/me/claim", content=b" " * 70_000, headers=JSON)) == (413, "too-large")
    assert refused(post("/me/claim", content=iter([b" " * 40_000] * 2), headers=JSON)) == (
        413,
        "too-large",
    )
    assert refused(me.upload(b"#" * (2**20 + 1))) == (413, "too-large")
    assert refused(me.http.put("/games")) == (405, "method")
    assert refused(me.http.get("/nothing")) == (404, "no-route")
    assert me.view(me.create(title="[" * 80))["title"] == "[" * 80


def test_past_a_limit_the_answer_is_a_refusal_and_others_do_not_notice(start):
    tight = {"unfinished_games_a_visitor": 2, "sockets_a_visitor": 2, "sockets_a_game": 3}
    tight |= {"chat_a_minute": 3, "chat_kept": 2, "requests_a_second": 0.01, "request_burst": 30}
    server = start(limits=replace(Limits(), **tight))
    game, ana, bo = server.table()
    ana.create()
    assert ana.no("POST", "/games", seats=[{}, {}]) == (429, "too-many-unfinished")
    for text in "abc":
        ana.ok("POST", f"/games/{game}/chat", text=text)
    assert ana.no("POST", f"/games/{game}/chat", text="d") == (429, "too-much-chat")
    with ana.watch(game) as one, ana.watch(game) as two:
        assert [line["text"] for line in one.next("chat")["lines"]] == ["b", "c"]
        two.next("view")
        with ana.watch(game) as three:
            assert three.next("closed")["problem"]["code"] == "too-many-sockets"
        with server.person().watch(game) as spectator:
            spectator.next("view")
            with server.person().watch(game) as crowd, bo.watch(game) as seated:
                assert crowd.next("closed")["problem"]["code"] == "busy"
                assert seated.next("view")
        with pytest.raises(ConnectionClosed) as closed:
            for _ in range(1000):
                two.send("ping")
                two.next("pong")
        assert closed.value.rcvd.code == 4429
    answers = [ana.http.get("/me") for _ in range(30)]
    assert refused(answers[-1]) == (429, "too-fast")
    assert answers[-1].headers["retry-after"]
    bo.ok("POST", f"/games/{game}/chat", text="still here")

    # New cookies do not help one address for long.
    proxied = {"X-Forwarded-For": "2001:db8::1", "Cookie": ""}
    assert 429 in [bo.http.get("/status", headers=proxied).status_code for _ in range(125)]
    assert bo.view(game)


def test_a_limit_on_text_holds_for_what_is_stored(server):
    game, ana, _ = server.table()
    grows = "\u0344"  # Composed, it is two characters.
    too_long = (422, "field-long")
    assert ana.no("PATCH", f"/games/{game}/seats/1", name="a" + grows * 21) == too_long
    assert ana.no("PATCH", f"/games/{game}", title="a" + grows * 41) == too_long
    assert ana.no("POST", f"/games/{game}/chat", text=grows * 251) == too_long
    ana.ok("POST", f"/games/{ana.create({'name': 'x' + grows * 19}, {})}/fork", turns=0)


def test_joining_a_table_counts_against_the_limit_on_games(start):
    server = start(limits=replace(Limits(), unfinished_games_a_visitor=1))
    game, _, bo = server.table()
    other = server.person().create({}, {"open": True}, online={})
    assert bo.no("POST", f"/games/{other}/join", name="Bo") == (429, "too-many-unfinished")
    bo.ok("POST", f"/games/{game}/join", name="Bo")


def test_one_visitors_slow_requests_hold_up_no_other_table(start, monkeypatch):
    server = start(limits=replace(Limits(), queued_work_a_visitor=40))
    (theirs, flooder, _), (game, ana, _) = server.table(), server.table()
    gate, drawing, answers = threading.Event(), [], []

    def slow_link(visit, path):
        drawing.append(path)
        gate.wait(PATIENCE)
        return link_to(visit, path)

    def ask():
        answers.append(flooder.http.get(f"/games/{theirs}/invitation").status_code)

    monkeypatch.setattr("nippon.server.routes.seats.link_to", slow_link)
    threads = [threading.Thread(target=ask) for _ in range(41)]
    for thread in threads:
        thread.start()
    try:
        eventually(lambda: answers and drawing, patience=PATIENCE / 2)
        ana.move(game)
        ana.record(game)
        assert (answers, len(drawing)) == ([429], 1)
    finally:
        gate.set()
        for thread in threads:
            thread.join()
    assert answers == [429] + [200] * 40


def test_every_slow_request_waits_in_the_bounded_queue(start):
    server = start()
    me = server.person()
    game = me.create()
    me.move(game)
    server.services.app.slow_requests = Places("too-much-work", 0, 0, 1)
    reads = [
        "/me/history",
        "/drills",
        f"/drills/{game}-1",
        "/components",
        "/components/standard-1/file",
    ]
    reads += [f"/games/{game}/{part}" for part in ("review", "course", "record", "positions/0")]
    answers = [me.no("GET", path) for path in reads]
    answers.append(me.no("POST", f"/games/{game}/review"))
    answers.append(me.no("POST", "/components/check", components={}))
    answers.append(me.no("POST", "/components/import"))
    answers.append(me.no("POST", "/calculator", scoring=1, players=[{}, {}]))
    answers.append(me.no("POST", "/tutorial/any/tasks/0/draft", steps=[]))
    assert set(answers) == {(429, "too-much-work")}
    me.move(game)


def test_places_are_counted_for_a_visitor_an_address_and_in_all():
    places = Places("too-many-sockets", a_visitor=1, in_all=3, visitors_an_address=2)

    def answer(visitor, address):
        try:
            return places.take(visitor, address)
        except RefusalError as refusal:
            return refusal.code

    asks = [("a", "home"), ("a", "cafe"), ("b", "home"), ("c", "home"), ("c", None), ("d", None)]
    codes = [None, "too-many-sockets", None, "busy-address", None, "busy"]
    assert [answer(*ask) for ask in asks] == codes
    places.free("a", "home")
    assert answer("a", "home") is None


def test_games_are_limited_in_all_and_by_the_hour(start):
    me = start(limits=replace(Limits(), games_a_visitor=1, new_games_an_hour=3)).person()
    game = me.create()
    assert me.no("POST", "/games", seats=[{}, {}]) == (429, "too-many-games")
    me.ok("DELETE", f"/games/{game}")
    me.ok("DELETE", f"/games/{me.create()}")
    assert me.no("POST", "/games", seats=[{}, {}]) == (429, "too-many-new-games")


def test_one_home_counts_as_one_address():
    assert source_of("2001:db8::1") == source_of("2001:db8::ffff") != source_of("2001:db8:1::1")
    assert source_of("::ffff:192.0.2.1") == source_of("192.0.2.1") != source_of("192.0.2.2")
    assert source_of("::1") is source_of("127.0.0.1") is None


def test_a_bucket_refills_at_its_rate(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("nippon.app.rates.monotonic", lambda: now[0])
    rate = Rate(2, burst=3)
    assert [rate.allows() for _ in range(4)] == [True, True, True, False]
    now[0] += 1
    assert [rate.allows() for _ in range(3)] == [True, True, False]


def test_the_page_opens_while_the_rules_compile(start, bundle, monkeypatch):
    server, compiled = start(client=bundle), threading.Event()

    def warm_up(progress):
        progress(3, 10)
        compiled.wait(60)

    monkeypatch.setattr(bots, "warm_up", warm_up)
    server.restart(wait=False)
    me = server.person()
    eventually(lambda: me.ok("GET", "/status")["progress"] == {"done": 3, "total": 10})
    assert not me.ok("GET", "/status")["ready"]
    assert me.http.get("/health").json()["status"] == "starting"
    assert me.listed() == []

    get = me.http.get
    for path in ("/", "/new", "/games/abc", "/games/abc/12", "/%2e%2e/private.txt", "/a%00b"):
        assert get(server.url + path).text == "<title>Nippon</title>", path
    script = get(f"{server.url}/assets/app-1a2b.js")
    assert (script.headers["content-encoding"], script.text) == ("gzip", "console.log(1);" * 500)
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert get(script.url, headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert get(f"{server.url}/assets/old-0000.js").status_code == 404

    threading.Timer(0.1, compiled.set).start()
    assert me.create()
    assert compiled.is_set()
    assert me.ok("GET", "/health") == {"status": "ok", "database": True}


def test_only_the_operator_opens_the_server_to_the_network(start):
    """A second loopback address stands in for the home network."""
    server = start()
    server.services.network.addresses = lambda: ["127.0.0.2"]
    port, operator, guest = server.options["port"], server.operator(), server.person()
    home = f"http://127.0.0.2:{port}"
    assert guest.ok("GET", "/me") == {"operator": False, "network": None}
    assert guest.no("PUT", "/network", open=True) == (403, "operator-only")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", port))
    earlier, game = operator.create(), operator.create({}, {"open": True}, online={})

    assert operator.ok("PUT", "/network", open=True) == {
        "open": True,
        "fixed": False,
        "urls": [home],
    }
    invitation = operator.ok("GET", f"/games/{game}/invitation")
    assert (invitation["url"], invitation["reach"]) == (f"{home}/games/{game}", "network")
    friend = type(guest)(home)
    friend.ok("POST", f"/games/{game}/join", name="Bo")
    assert friend.no("GET", f"/games/{earlier}") == (404, "not-found")
    assert friend.create() not in operator.listed()

    assert not operator.ok("PUT", "/network", open=False)["open"]
    with pytest.raises(httpx2.TransportError):
        friend.listed()


def test_behind_a_proxy_links_cookies_and_origins_use_the_public_address(start):
    server = start(public_url="HTTPS://Nippon.invalid:443/")
    public = {
        "Host": "nippon.invalid",
        "Origin": "https://nippon.invalid",
        "X-Forwarded-Proto": "https",
    }
    me = server.person()
    assert me.http.get("/me", headers=public).headers["set-cookie"].endswith("; Secure")
    me = server.person(origin="https://nippon.invalid", x_forwarded_for="2001:db8::2")
    game = me.create({}, {"open": True}, online={})
    assert (
        me.ok("GET", f"/games/{game}/invitation")["url"] == f"https://nippon.invalid/games/{game}"
    )
    assert me.http.get(f"/games/{game}").headers["content-encoding"] == "gzip"
    assert server.operator().no("PUT", "/network", open=True) == (409, "network-fixed")


@pytest.mark.parametrize(
    "url",
    [
        "nippon.invalid",
        "ftp://a.invalid",
        "https://a.invalid/nippon",
        "https://",
        "https://a.invalid:x",
    ],
)
def test_a_public_address_is_an_origin_and_no_more(url):
    with pytest.raises(ValueError):
        origin_of(url)
