"""Hearing that it is your turn. The push service and Discord are mocks on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from nippon.server.benchmarks.processes import ServerProcess
from tests.browser.friends import begin, close_dialog, field, move, open_lobby, open_sheet, presence
from tests.server.support import eventually
from tests.server.test_notify import HOOK, Mock, Phone

pytestmark = pytest.mark.whole_chromium

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
LOOK_AWAY = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""
# The browser's own subscribe() would call its maker's push service.
PUSH_SERVICE = """{
    const made = %s;
    const subscription = {
        ...made, options: {}, toJSON: () => made,
        unsubscribe: async () => delete sessionStorage.subscribed,
    };
    PushManager.prototype.subscribe = async () => (sessionStorage.subscribed = 1) && subscription;
    PushManager.prototype.getSubscription = async () => sessionStorage.subscribed && subscription;
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag, data }) => ({ title, body, tag, url: data }))"""


@pytest.mark.full
def test_your_turn_is_in_the_title_a_sound_and_on_the_home_page(open_screen):
    host, guest = open_screen(), open_screen()
    guest.page.add_init_script(COUNT_NOTES)
    first, second = (begin(host, guest, title=title) for title in ("First", "Second"))
    move(host, second)
    guest.visit()
    expect(guest.page).to_have_title("● Your turn (1) · Nippon")
    expect(guest.page.locator("[data-waiting] b")).to_have_text(["Second"])
    row = guest.page.locator(f'[data-game="{first}"]')
    expect(row).to_contain_text("Mina to move")

    guest.press(row.locator('[data-do="resume"]'))
    expect(guest.button("next-game")).to_have_attribute("href", f"/games/{second}")
    expect(guest.page).to_have_title("First · Nippon")
    assert guest.page.evaluate("notes") == 0
    move(host, first)
    expect(guest.page).to_have_title("● Your turn · First · Nippon")
    assert guest.page.evaluate("notes") == 2

    open_sheet(guest, "alerts")
    expect(guest.page.locator("[data-push=server]")).to_contain_text("not turned them on")
    field(guest, "sound").uncheck()
    version = host.api("GET", f"/games/{first}")["version"]
    host.api("POST", f"/games/{first}/take-back", {"version": version})
    expect(guest.page).to_have_title("First · Nippon")
    move(host, first)
    expect(guest.page).to_have_title("● Your turn · First · Nippon")
    assert guest.page.evaluate("notes") == 2


@pytest.mark.full
def test_the_first_friend_to_sit_down_is_heard_once(open_screen):
    host, guest = open_screen(), open_screen()
    host.page.add_init_script(COUNT_NOTES)
    game = open_lobby(host, spare=1)
    host.visit(f"/games/{game}")
    expect(presence(host, 1)).to_have_attribute("data-presence", "here")
    host.press(host.button("copy"))
    guest.api("POST", f"/games/{game}/join", {"name": "Joon"})
    expect(host.page.get_by_text("Joon sat down")).to_be_visible()
    assert host.page.evaluate("notes") == 1

    host.press(host.page.locator('a[href="/"]'))
    host.press(host.button("resume"))
    expect(host.page.get_by_text("Joon sat down")).to_be_visible()
    assert host.page.evaluate("notes") == 1


@pytest.fixture(scope="module")
def notifying(tmp_path_factory):
    with Mock() as mock:
        options = ("--notify", f"push={mock.url}", "--notify", f"discord={mock.url}")
        with ServerProcess(tmp_path_factory.mktemp("alerts"), None, *options) as server:
            yield server, mock


def deliver(screen, payload):
    """Hand a push to the page's service worker, as the browser would."""
    devtools, found = screen.page.context.new_cdp_session(screen.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: screen.page.wait_for_timeout(20) or found)
    worker = {"origin": screen.url, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", {**worker, "data": json.dumps(payload)})


@pytest.mark.full
def test_a_push_reaches_a_locked_phone_until_it_is_turned_off(open_screen, notifying):
    server, mock = notifying
    host = open_screen(url=server.url)
    phone = open_screen("phone", url=server.url, language="ko", permissions=["notifications"])
    device = Phone(f"{mock.url}/send/joon")
    phone.page.add_init_script(PUSH_SERVICE % json.dumps(device.subscription))
    game = begin(host, phone, title="금요일")
    phone.sit_at(game)
    open_sheet(phone, "alerts")
    phone.press(field(phone, "push"))
    expect(phone.page.locator("[data-push=on]")).to_be_visible()

    phone.page.evaluate(LOOK_AWAY)
    phone.page.wait_for_timeout(500)
    move(host, game)
    payload = device.read(mock.next().body)
    assert (payload["title"], payload["body"]) == ("니폰: 내 차례입니다", "금요일")
    deliver(phone, payload)
    assert eventually(lambda: phone.page.evaluate(SHOWN)) == [payload]

    phone.page.reload()
    eventually(lambda: phone.page.evaluate(SHOWN) == [])
    open_sheet(phone, "alerts")
    expect(field(phone, "push")).to_be_checked()
    with phone.page.expect_response("**/push/remove") as removal:
        phone.press(field(phone, "push"))
    assert removal.value.ok
    assert removal.value.request.post_data_json == {"endpoint": device.subscription["endpoint"]}


@pytest.mark.full
def test_the_host_connects_a_discord_channel(open_screen, notifying):
    server, mock = notifying
    host, guest = open_screen(url=server.url, language="ko"), open_screen(url=server.url)
    game = begin(host, guest, names=("민아", "@everyone"))
    host.sit_at(game)
    open_sheet(host, "alerts")
    field(host, "webhook").fill(f"{mock.url}/channels/123")
    host.press(host.button("connect-discord"))
    expect(host.page.locator("[data-notice]")).to_contain_text("웹후크 주소가 아닙니다")
    field(host, "webhook").fill(f" {mock.url}{HOOK} ")
    host.press(host.button("connect-discord"))
    expect(host.page.locator("[data-discord=on]")).to_be_visible()
    assert "secret-token" not in host.page.content()
    assert "누구 차례인지" in json.loads(mock.next().body)["content"]

    close_dialog(host)
    move(host, game)
    assert re.match("@.everyone 님 차례입니다", json.loads(mock.next().body)["content"])
    open_sheet(host, "alerts")
    host.press(host.button("disconnect-discord"))
    expect(host.page.locator("[data-discord=off]")).to_be_visible()


@pytest.mark.full
def test_chromium_finds_the_page_installable(open_screen):
    phone = open_screen("phone")
    phone.visit()
    devtools = phone.page.context.new_cdp_session(phone.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's browser is a private window, which installs nothing.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    for icon in phone.page.request.get(f"{phone.url}/manifest.webmanifest").json()["icons"]:
        width = int.from_bytes(phone.page.request.get(f"{phone.url}/{icon['src']}").body()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
