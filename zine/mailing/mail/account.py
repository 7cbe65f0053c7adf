"""How to reach one server and sign in to it, and what to say when that fails."""

import os
import ssl
from collections.abc import Callable
from typing import TYPE_CHECKING

from zine.mailing.mail import credentials
from zine.mailing.mail.message import one_line
from zine.mailing.mail.providers import provider_at
from zine.mailing.mail.replies import Stopped
from zine.mailing.mail.settings import (
    NONE,
    PASSWORD,
    ServerSettings,
    certificate_file,
    needs_server,
    trusted_authorities,
)
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.remedies import Act, Remedy

if TYPE_CHECKING:
    from zine.mailing.mail.oauth import TokenService


class SignInRefused(Stopped):
    """To go on trying could get the editor's account locked."""


class Account:
    def __init__(self, folder: Folder, settings: ServerSettings) -> None:
        needs_server(folder, settings)
        self._folder, self.settings, ports = folder, settings, settings.PORTS
        self.server, self.user, self.timeout = settings.server, settings.user, settings.timeout
        usual, other = (each for each in ports if each != NONE)
        self.security = settings.security or (other if settings.port == ports[other] else usual)
        self.port = settings.port or ports[self.security]
        self.uses_oauth = settings.oauth is not None
        # A secret is bound to where it goes, so that a changed setting sends it nowhere else.
        self._name = f"{self.user} at {settings.oauth.token if settings.oauth else self.server}"
        self._last_secret = ""

    def __str__(self) -> str:
        return f"{self.server}, port {self.port}"

    def authorities(self) -> ssl.SSLContext:
        return trusted_authorities(self._folder, self.settings)

    def _stored(self) -> str:
        """The password, or the token that renews the others."""
        given = "" if self.uses_oauth else os.environ.get(PASSWORD)
        return credentials.held(self._name) or given or credentials.from_keyring(self._name)

    @property
    def lacks_secret(self) -> bool:
        return bool(self.user) and not self._stored()

    def needs_secret(self) -> None:
        if self.lacks_secret and self.uses_oauth:
            raise Refusal.of(f"{self.user} is not signed in.", remedies=[Remedy(Act.SIGN_IN)])
        if self.lacks_secret:
            message = f"No password has been given for {self.user}."
            raise Refusal.of(message, remedies=[Remedy(Act.SIGN_IN, to="give it")])

    def secret(self) -> str:
        """The password, or a fresh access token."""
        self.needs_secret()
        self._last_secret = stored = self._stored()
        if self.uses_oauth:
            try:
                tokens = self._token_service().refreshed(stored)
            except Refusal as refusal:
                raise Stopped(*refusal.mistakes) from None
            self._last_secret = tokens.access
            if tokens.refresh != stored:
                self.remember(tokens.refresh, credentials.from_keyring(self._name) == stored)
        return self._last_secret

    def remember(self, secret: str, in_keyring: bool) -> None:
        credentials.hold(self._name, secret)
        if in_keyring:
            credentials.keep_in_keyring(self._name, secret)

    def forget(self) -> None:
        credentials.release(self._name)
        credentials.keep_in_keyring(self._name, "")

    def token_from_browser(self, visit: Callable[[str], object]) -> str:
        return self._token_service().sign_in(self.user, visit).refresh

    def _token_service(self) -> "TokenService":
        from zine.mailing.mail.oauth import TokenService

        assert self.settings.oauth
        certificate = certificate_file(self._folder, self.settings)
        return TokenService(self.settings.oauth, certificate, self.timeout)

    def words(self, said: object) -> str:
        """A server's or a library's, fit to be shown."""
        text = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
        secret = self._last_secret
        return one_line(text.replace(secret, "***") if secret else text)[:500]

    def stopped(self, why: str, said: object = "") -> Stopped:
        return Stopped.because(why, said, Remedy(self.settings.SEE))

    def unreachable(self, error: OSError) -> Stopped:
        if isinstance(error, ssl.SSLCertVerificationError):
            return self.stopped(
                f"The certificate of {self}, cannot be trusted: {error.verify_message}. "
                "Check the server's name. A private authority needs a `certificate`."
            )
        return self.stopped(
            f"There is no connection to {self}: {self.words(error)}. "
            "Check that you are online, and the server's name, port and security."
        )

    def unencrypted(self) -> Stopped:
        return self.stopped(
            "The server offers no encryption, so it was told nothing. "
            "Check its name, port and security."
        )

    def sign_in_refused(self, said: object) -> Stopped:
        provider = provider_at(self.server)
        if self.uses_oauth:
            advice = "Check the user, and that your provider has IMAP and SMTP turned on for you."
        else:
            credentials.release(self._name)
            advice = provider.advice if provider else "Some providers need an app password."
            advice = f"Check the user and the password. {advice}"
        why = f"{self.server} did not let you sign in. {advice}"
        return SignInRefused.because(why, said, Remedy(Act.SIGN_IN, to="try again"))
