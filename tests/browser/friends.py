"""Friends at an online table, each with a browser, and a phone's signal that can be taken away."""

import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import expect

KAKAOTALK = (
    "Mozilla/5.0 (Linux; Android 14; SM-S918N; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Version/4.0 Chrome/126.0 Mobile Safari/537.36 KAKAOTALK/10.8.3 (INAPP)"
)
NAMES = ("Mina", "Joon", "Ana", "Bo")
PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"


def open_lobby(host, *guests, names=NAMES, bots=0, spare=0, title="", **online):
    """A table with these people in this order, made by requests. No page is opened."""
    seats = [{"name": names[0]}, *[{"open": True}] * (len(guests) + spare)]
    seats += [{"bot": "greedy"}] * bots
    game = host.api("POST", "/games", {"seats": seats, "title": title, "online": online})["id"]
    for guest, name in zip(guests, names[1:], strict=False):
        guest.api("POST", f"/games/{game}/join", {"name": name})
    return game


def begin(host, *guests, **table):
    game = open_lobby(host, *guests, **table)
    host.api("POST", f"/games/{game}/start", {})
    return game


def gather(host, *guests, **table):
    """A game that has begun, on everybody's screen."""
    game = begin(host, *guests, **table)
    for screen in (host, *guests):
        screen.sit_at(game)
    return game


def move(screen, game, text="consolidate"):
    """A turn by request, as from another tab."""
    version = screen.api("GET", f"/games/{game}")["version"]
    screen.api("POST", f"/games/{game}/turns", {"version": version, "text": text})


def field(screen, name):
    return screen.page.locator(f'input[name="{name}"]')


def banner(screen, name):
    return screen.page.locator(f'[data-banner="{name}"]')


def presence(screen, seat):
    return screen.page.locator(f'[data-presence][data-of="{seat}"]').first


def shown_link(screen):
    return screen.page.locator("[data-copyable]").last.inner_text()


def path_of(url):
    return url.removeprefix("http://" + urlsplit(url).netloc)


def open_sheet(screen, part):
    screen.press(screen.button("chat" if screen.touches else "people"))
    screen.press(screen.page.locator(f'[data-sheet="{part}"]'))


def close_dialog(screen, name="table"):
    screen.press(screen.dialog(name).locator('[data-do="close"]'))
    expect(screen.dialog(name)).to_be_hidden()


def press_for_seat(screen, seat, button):
    screen.press(screen.page.locator(f'[data-seat="{seat}"] [data-do="{button}"]'))


def say(screen, text):
    field(screen, "message").fill(text)
    field(screen, "message").press("Enter")


def take_a_seat(screen, link, name):
    screen.visit(path_of(link))
    field(screen, "name").fill(name)
    screen.press(screen.button("join"))
    expect(screen.button("leave")).to_be_visible()


class Signal(socketserver.ThreadingTCPServer):
    """A relay on loopback to a test's own server. A browser that uses `url` can lose its signal."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self._server = ("127.0.0.1", urlsplit(server.url).port)
        self._up, self._open, self._dead = True, set(), set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def finish_request(self, near, _):
        if not self._up:
            return
        with socket.create_connection(self._server) as far:
            self._open |= {near, far}
            threading.Thread(target=self._carry, args=(far, near), daemon=True).start()
            self._carry(near, far)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)
        if source not in self._dead:
            self._hang_up(source, sink)

    @staticmethod
    def _hang_up(*ends):
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def lose(self):
        """Every connection breaks, and no new one is made."""
        self._up = False
        self._hang_up(*self._open)

    def regain(self):
        self._up = True

    def fall_silent(self):
        """As after a sleep: the old connections look open and carry nothing. New ones work."""
        self._dead |= self._open

    def __exit__(self, *_):
        self.lose()
        self.shutdown()
        self.server_close()
