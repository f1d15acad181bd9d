"""Web Push and Discord, against mocks on loopback. No test allows any other host."""

import base64
import json
import queue
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from nippon.app.tokens import hashed
from nippon.server.storage.people import devices
from tests.server.support import PATIENCE, Running, eventually

HOOK = "/api/webhooks/123/secret-token"
FORUM = (400, {}, b'{"code": 220001}')


class Mock(ThreadingHTTPServer):
    """Records each request, and gives the `answers` (status, headers, body) in turn, then 204."""

    def __init__(self, tls=None):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(handler):
                body = handler.rfile.read(int(handler.headers.get("Content-Length", 0)))
                status, headers, *text = self.answers.pop(0) if self.answers else (204, {})
                self.requests.put(
                    SimpleNamespace(path=handler.path, headers=handler.headers, body=body)
                )
                handler.send_response(status)
                for name, value in headers.items():
                    handler.send_header(name, value)
                handler.end_headers()
                handler.wfile.write(b"".join(text))

            do_GET = do_POST

            def log_message(handler, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.requests, self.answers = queue.Queue(), []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def next(self):
        return self.requests.get(timeout=PATIENCE)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="module")
def allowed():
    with Mock() as mock:
        yield mock


@pytest.fixture
def elsewhere():
    with Mock() as mock:
        yield mock


@pytest.fixture(scope="module")
def notifying(allowed, tmp_path_factory):
    notify = (f"push={allowed.url}", f"discord={allowed.url}")
    server = Running(data=tmp_path_factory.mktemp("notify"), notify=notify)
    server.services.notifier.pause = 0
    yield server
    server.close()


def settled(server):
    eventually(lambda: not server.services.notifier._tasks)


def connect(host, game, mock):
    """Returns the test message."""
    host.ok("PUT", f"/games/{game}/discord", url=f" {mock.url}{HOOK} ")
    return json.loads(mock.next().body)["content"]


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Phone:
    """Decrypts as RFC 8291 says, without the library that the server encrypts with."""

    def __init__(self, endpoint, language="en"):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self.point), "auth": encoded(self.secret)}
        self.subscription = {"endpoint": endpoint, "keys": keys, "language": language}

    def read(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), public_key(sender))
        info = b"WebPush: info\0" + self.point + sender
        material = HKDF(hashes.SHA256(), 32, self.secret, info).derive(shared)
        key = HKDF(hashes.SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(hashes.SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(
            AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
        )


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def test_a_push_is_signed_encrypted_and_in_the_phones_language(notifying, allowed):
    game, ana, bo = notifying.table()
    phone = Phone(f"{allowed.url}/send/abc", "ko")
    bo.ok("POST", "/me/push", **phone.subscription)
    ana.ok("PATCH", f"/games/{game}", title="🎲" * 80)
    ana.move(game)
    request = allowed.next()
    assert phone.read(request.body) == {
        "title": "니폰: 내 차례입니다",
        "body": "🎲" * 80,
        "url": f"/games/{game}",
        "tag": game,
    }
    assert (request.path, request.headers["Content-Encoding"]) == ("/send/abc", "aes128gcm")
    assert len(request.body) <= 4096
    assert int(request.headers["TTL"]) > 0
    assert len(request.headers["Topic"]) <= 32

    scheme, _, fields = request.headers["Authorization"].partition(" ")
    vapid = dict(field.strip().split("=", 1) for field in fields.split(","))
    assert (scheme, vapid["k"]) == ("vapid", bo.ok("GET", "/status")["push_key"])
    signed, _, signature = vapid["t"].rpartition(".")
    numbers = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    public_key(decoded(vapid["k"])).verify(
        encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    claims = json.loads(decoded(signed.split(".")[1]))
    assert claims["aud"] == allowed.url
    assert time.time() < claims["exp"] <= time.time() + 86400


def test_nobody_is_pushed_while_looking_and_a_dead_device_is_dropped(notifying, allowed):
    game, ana, bo = notifying.table()
    bo.ok("POST", "/me/push", **Phone(f"{allowed.url}/send/gone").subscription)
    with bo.watch(game) as socket:
        socket.next("view")
        ana.move(game)
        settled(notifying)
        assert allowed.requests.empty()
        bo.move(game)
        socket.send("hidden")
        socket.send("ping")
        socket.next("pong")
        allowed.answers.append((410, {}))
        ana.move(game)
        assert allowed.next().path == "/send/gone"
    settled(notifying)
    assert devices(notifying.services.database, hashed(*bo.http.cookies.values())) == []


def test_discord_gets_names_that_cannot_ping_and_a_rate_limit_is_obeyed(notifying, allowed):
    game, ana, bo = notifying.table()
    bo.ok("PATCH", f"/games/{game}/seats/2", name="@everyone <@&1> [x](y) **b**")
    connect(ana, game, allowed)
    assert "secret-token" not in json.dumps(
        [ana.view(game), bo.view(game), ana.ok("GET", "/games")]
    )
    allowed.answers.append((429, {"Retry-After": "0.05"}))
    ana.move(game)
    first, second = allowed.next(), allowed.next()
    assert (first.path, first.body) == (f"{HOOK}?wait=true", second.body)
    payload = json.loads(first.body)
    assert payload["allowed_mentions"] == {"parse": []}
    assert payload["content"].startswith(
        "@\u200beveryone \\<@\u200b&1\\> \\[x\\]\\(y\\) \\*\\*b\\*\\*, it is your turn"
    )
    assert payload["content"].endswith(f"<{notifying.url}/games/{game}>")
    bo.ok("POST", f"/games/{game}/proposals", kind="pause")
    assert json.loads(allowed.next().body)["content"].startswith("Ana, the table is waiting")
    ana.ok("DELETE", f"/games/{game}/discord")
    bo.move(game)
    settled(notifying)
    assert allowed.requests.empty()


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(notifying, allowed, elsewhere, status):
    game, ana, bo = notifying.table()
    connect(ana, game, allowed)
    bo.ok("POST", "/me/push", **Phone(f"{allowed.url}/send/moved").subscription)
    allowed.answers += [(status, {"Location": elsewhere.url + HOOK})] * 2
    ana.move(game)
    assert {allowed.next().path, allowed.next().path} == {f"{HOOK}?wait=true", "/send/moved"}
    settled(notifying)
    assert elsewhere.requests.empty()


def test_only_hosts_on_the_allow_list_are_accepted(notifying, server, allowed, elsewhere):
    game, ana, _ = notifying.table()
    other = elsewhere.url.removeprefix("http://")
    assert ana.no("PUT", f"/games/{game}/discord", url=" ") == (422, "host-not-allowed")
    for base in (
        elsewhere.url,
        f"{allowed.url}@{other}",
        f"{allowed.url}\\@{other}",
        f"{elsewhere.url}#{allowed.url}",
    ):
        assert ana.no("PUT", f"/games/{game}/discord", url=base + HOOK) == (422, "host-not-allowed")
        assert ana.no("POST", "/me/push", **Phone(f"{base}/send").subscription) == (
            422,
            "host-not-allowed",
        )
    assert ana.no("PUT", f"/games/{game}/discord", url=f"{allowed.url}/api/users") == (
        422,
        "not-a-webhook",
    )
    broken = Phone(f"{allowed.url}/send").subscription | {"keys": {"p256dh": "AAAA", "auth": "é"}}
    assert ana.no("POST", "/me/push", **broken) == (422, "field-form")

    game, ana, _ = server.table()
    status = ana.ok("GET", "/status")
    assert (status["push_key"], status["discord"]) == (None, False)
    assert ana.no("PUT", f"/games/{game}/discord", url=allowed.url + HOOK) == (
        422,
        "host-not-allowed",
    )


def test_a_webhook_is_connected_only_once_it_has_taken_a_test_message(notifying, allowed):
    game, ana, bo = notifying.table()
    route, url = f"/games/{game}/discord", allowed.url + HOOK
    assert bo.no("PUT", route, url=url)[0] == 403
    assert allowed.requests.empty()
    for answer, code in ((FORUM, "forum"), ((404, {}), "gone"), ((400, {}, b"[]"), "refused")):
        allowed.answers.append(answer)
        assert ana.no("PUT", route, url=url) == (422, f"webhook-{code}")
        assert allowed.next().path == f"{HOOK}?wait=true"
        assert not ana.view(game)["discord"]
    for _ in range(2):
        ana.ok("PUT", route, url=f"{url}?thread_id=5", language="ko")
    greeting = allowed.next()
    assert greeting.path == f"{HOOK}?thread_id=5&wait=true"
    assert "누구 차례인지" in json.loads(greeting.body)["content"]
    assert allowed.requests.empty()
    assert ana.view(game)["discord"]


def test_a_host_that_is_out_of_reach_is_explained_to_the_host_and_in_the_log(start, caplog):
    with Mock() as mock:
        server = start(notify=(f"discord={mock.url}",))
        server.services.notifier.pause = 0
        game, ana, _ = server.table()
        connect(ana, game, mock)
    ana.move(game)
    settled(server)
    assert {entry.cause for entry in caplog.records if "unreachable" in entry.msg} == {"connection"}
    problem = ana.send("PUT", f"/games/{game}/discord", url=mock.url + HOOK + "2").json()
    assert (problem["code"], "firewall" in problem["text"]) == ("webhook-unreachable", True)
    assert "secret-token" not in str([vars(e) for e in caplog.records if "nippon" in e.name])


@pytest.mark.parametrize(("answer", "fault"), [((404, {}), "gone"), (FORUM, "forum")])
def test_a_webhook_that_can_never_work_is_not_called_again(notifying, allowed, answer, fault):
    game, ana, bo = notifying.table()
    connect(ana, game, allowed)
    allowed.answers.append(answer)
    ana.move(game)
    allowed.next()
    settled(notifying)
    assert not ana.view(game)["discord"]
    bo.move(game)
    settled(notifying)
    assert allowed.requests.empty()
    with ana.watch(game) as socket:
        assert socket.next("chat")["lines"][-1]["notice"]["key"] == f"notice-webhook-{fault}"


def test_whoever_runs_out_of_time_is_told(notifying, allowed):
    clock = {"kind": "live", "seconds": 1, "on_timeout": "bot"}
    game, ana = notifying.table(1, bots=1, start=False, clock=clock)
    phone = Phone(f"{allowed.url}/send/late")
    ana.ok("POST", "/me/push", **phone.subscription)
    ana.ok("POST", f"/games/{game}/start")
    turn, late = (phone.read(allowed.next().body)["title"] for _ in range(2))
    assert (turn, late) == ("Your turn in Nippon", "Your time ran out. Come back to take your seat")


def test_a_flood_of_news_waits_as_one_message(notifying, allowed, monkeypatch):
    notifier, gate = notifying.services.notifier, threading.Event()
    send = notifier.pusher.send
    monkeypatch.setattr(notifier.pusher, "send", lambda *push: gate.wait(PATIENCE) and send(*push))
    game, ana, bo = notifying.table()
    settled(notifying)
    bo.ok("POST", "/me/push", **Phone(f"{allowed.url}/send/flooded").subscription)
    try:
        for _ in range(10):
            ana.ok("POST", f"/games/{game}/proposals", kind="pause")
            proposal = ana.view(game)["proposal"]["id"]
            ana.ok("POST", f"/games/{game}/votes", proposal=proposal, agree=False)
        eventually(lambda: len(notifier._tasks) == 1, patience=PATIENCE / 2)
    finally:
        gate.set()
    settled(notifying)
    assert len([allowed.next() for _ in range(allowed.requests.qsize())]) == 2
