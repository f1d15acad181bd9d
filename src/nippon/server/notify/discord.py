"""Discord's Execute Webhook, with people's text kept as text."""

import json
import re
from contextlib import suppress

from nippon.app.errors import RefusalError
from nippon.server.notify.outbound import AllowList, Reply

CONTENT_LENGTH = 2000
_SUPPRESS_EMBEDS = 1 << 2
_NEEDS_A_THREAD = 220001
_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?")


def check(allowed: AllowList, url: str) -> None:
    if not _PATH.fullmatch(allowed.check("discord", url)[1]):
        raise RefusalError(422, "not-a-webhook")


def plain(text: str) -> str:
    """Neither Markdown, nor a link, nor anything that looks like a mention."""
    return re.sub(r"([\\*_~`|<>\[\]()#:-])", r"\\\1", text).replace("@", "@\u200b")


def send(allowed: AllowList, url: str, content: str) -> Reply:
    payload = {
        "content": content[:CONTENT_LENGTH],
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
    body = json.dumps(payload).encode()
    # Unless it is asked to wait, Discord reports no message that it then fails to save.
    url += "&wait=true" if "?" in url else "?wait=true"
    return allowed.post("discord", url, body, {"Content-Type": "application/json"})


def lasting_fault(reply: Reply) -> str | None:
    """Why this webhook will never take a message: it is `gone`, or its channel is a `forum`."""
    if reply.status in (401, 404):
        return "gone"
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        if json.loads(reply.body)["code"] == _NEEDS_A_THREAD:
            return "forum"
    return None
