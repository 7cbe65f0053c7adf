"""Nothing goes to a server that has not proved who it is."""

import pytest

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_signing_in_over_verified_tls(ed, serve, security):
    server = serve(security, auth_required=True)
    ed.ok("mail")
    assert len(server.got) == 3 and server.logins == [b"editor"]


@pytest.mark.parametrize("security", ["starttls", "tls"])
@pytest.mark.parametrize("flaw", [{"name": "other.example"}, {"says": {"certificate": ""}}])
def test_a_wrong_or_untrusted_certificate_is_told_nothing(ed, serve, security, flaw):
    server = serve(security, **flaw)
    assert "cannot be trusted" in ed.refused("mail")
    assert not server.logins and not server.greetings


def test_there_is_no_falling_back_to_plain_text(ed, serve):
    server = serve("none", says={"security": ""})
    assert "offers no encryption" in ed.refused("mail")
    assert not server.logins and not server.greetings


def test_loopback_may_go_without_tls(ed, serve):
    server = serve("none", says={"user": ""})
    ed.ok("mail")
    assert len(server.got) == 3 and not server.logins


def test_the_password_comes_from_the_environment(ed, serve, monkeypatch):
    server = serve()
    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    assert "No password has been given for editor" in ed.refused("mail")
    monkeypatch.setenv("ZINE_MAIL_PASSWORD", "mistaken")
    said = ed.refused("mail")
    assert "did not let you sign in" in said and "mistaken" not in said and not server.got


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ("{password: hunter2}", "ZINE_MAIL_PASSWORD"),
        ("{server: 'smtp://me:hunter2@mail.invalid'}", "a name alone"),
        ("{server: mail.invalid, security: none}", "on this computer"),
        ("{certificate: zine.yaml}", "holds no certificate"),
        ("{from: me}", "Write it like"),
        ("{pause: long}", "number of seconds"),
        ("{attach: pfd}", "something to attach"),
        ("{sever: mail.invalid}", "Did you mean 'server'"),
        ("mail.invalid", "indented beneath"),
    ],
)
def test_check_finds_mistakes_in_the_settings(ed, settings, remedy):
    ed.append("zine.yaml", f"mail: {settings}\n")
    said = ed.refused("check")
    assert "zine.yaml:12" in said and remedy in said and "hunter2" not in said


def test_a_python_with_no_authorities_uses_mozillas(ed, serve, monkeypatch):
    server = serve()
    ed.edit("zine.yaml", "  certificate: authority.pem\n", "")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(ed.root / "missing"))
    monkeypatch.setattr("certifi.where", lambda: str(ed.root / "authority.pem"))
    ed.ok("mail")
    assert len(server.got) == 3
