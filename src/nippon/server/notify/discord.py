"""Discord's Execute Webhook, with people's text kept as text."""

import json
import re

from nippon.app.errors import RefusalError
from nippon.server.notify.outbound import AllowList, Reply

CONTENT_LENGTH = 2000
_SUPPRESS_EMBEDS = 1 << 2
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
    return allowed.post("discord", url, body, {"Content-Type": "application/json"})
