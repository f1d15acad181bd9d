"""Web Push: RFC 8030 for the request, RFC 8291 for its encryption, and RFC 8292 for VAPID."""

import base64
import json
import time
from collections.abc import Mapping
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import PushSubscription
from nippon.server.notify.outbound import AllowList, Reply
from nippon.server.storage.database import Database

TTL_SECONDS = 3 * 86400


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


class Pusher:
    def __init__(self, database: Database, allowed: AllowList, public_url: str | None) -> None:
        fresh = Vapid02()
        fresh.generate_keys()
        key = database.setting("push-key", fresh.private_pem().decode())
        self._vapid = Vapid02.from_pem(key.encode())
        self._allowed = allowed
        # Push services want a way to reach whoever runs the server.
        host = urlsplit(public_url or "").hostname or ""
        self._contact = f"https://{host}" if "." in host else "mailto:nippon@example.org"
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = base64.urlsafe_b64encode(point).rstrip(b"=").decode()

    def check(self, device: PushSubscription) -> None:
        self._allowed.check("push", device.endpoint)
        try:
            point, secret = _decoded(device.keys.p256dh), _decoded(device.keys.auth)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise RefusalError(422, "field-form", field="keys") from None
        if (len(point), len(secret)) != (65, 16):
            raise RefusalError(422, "field-form", field="keys")

    def send(self, device: PushSubscription, topic: str, payload: Mapping[str, str]) -> Reply:
        """Blocks. A later message on the same topic replaces one that is still undelivered."""
        origin, _ = self._allowed.check("push", device.endpoint)
        body = http_ece.encrypt(
            json.dumps(payload, ensure_ascii=False).encode(),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_decoded(device.keys.p256dh),
            auth_secret=_decoded(device.keys.auth),
            version="aes128gcm",
        )
        claims = {"aud": origin, "sub": self._contact, "exp": int(time.time()) + 12 * 3600}
        headers = {
            **self._vapid.sign(claims),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(TTL_SECONDS),
            "Topic": topic,
            "Urgency": "high",
        }
        return self._allowed.post("push", device.endpoint, body, headers)
