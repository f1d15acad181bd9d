"""Requests to other hosts. Only mocks on loopback are ever called."""

import socket
import ssl
import time
from datetime import UTC, datetime, timedelta
from email.utils import formatdate
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from nippon.app.errors import RefusalError
from nippon.server.notify.outbound import AllowList, UnreachableError
from tests.server.test_notify import Mock


def post(url):
    return AllowList([f"push={url}"]).post("push", f"{url}/secret", b"", {})


def failure(url):
    with pytest.raises(UnreachableError) as raised:
        post(url)
    assert "secret" not in raised.value.message.text("en")
    return raised.value.message.text("en")


@pytest.fixture
def certificate(tmp_path):
    """A self-signed one for loopback, with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=mock"), timedelta(1)
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (tmp_path / "mock.pem").write_bytes(signed.public_bytes(pem) + secret)
    return tmp_path / "mock.pem"


def test_a_certificate_must_be_one_that_the_system_trusts(certificate, monkeypatch):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    with Mock(tls) as mock:
        assert "does not trust the TLS certificate" in failure(mock.url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert post(mock.url).status == 204


def test_tls_a_firewall_and_dns_are_told_apart(monkeypatch):
    def unknown(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    with Mock() as mock, socket.socket() as deaf:
        assert "TLS connection" in failure(mock.url.replace("http", "https"))
        deaf.bind(("127.0.0.1", 0))
        assert "firewall may be blocking" in failure(f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setattr(socket, "getaddrinfo", unknown)
        assert "in DNS" in failure(mock.url)


def test_retry_after_is_seconds_or_a_date():
    soon, past = (formatdate(time.time() + shift, usegmt=True) for shift in (3600, -3600))
    with Mock() as mock:
        mock.answers += [(429, {"Retry-After": text}) for text in ("7", past, "soon", soon)]
        waits = [post(mock.url).retry_after for _ in range(4)]
    assert waits == [7, 0, 2, pytest.approx(3600, abs=100)]


def test_each_service_has_all_its_hosts_and_no_others():
    """Only the addresses are checked. Nothing is sent."""
    allowed = AllowList(["push", "discord"])
    for host in ("fcm.googleapis.com", "jmt17.google.com", "web.push.apple.com"):
        assert allowed.check("push", f"https://{host}/a") == (f"https://{host}", "/a")
    for host in ("discord.com", "ptb.discord.com", "canary.discord.com", "ptb.discordapp.com"):
        assert allowed.check("discord", f"https://{host}/a") == (f"https://{host}", "/a")
    for service, host in (("push", "jmt17.sites.google.com"), ("discord", "cdn.discord.com")):
        with pytest.raises(RefusalError):
            allowed.check(service, f"https://{host}/a")
