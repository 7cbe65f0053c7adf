"""The well-known e-mail providers of `assets/mail-providers.yaml`."""

from dataclasses import dataclass

from zine.source.bundled import asset


@dataclass(frozen=True)
class Provider:
    name: str
    domains: list[str]
    imap: str
    smtp: str
    # What it asks of an editor before a program can sign in.
    advice: str
    smtp_port: str = ""
    signs_in_by: str = "password"

    @property
    def uses_oauth(self) -> bool:
        return self.signs_in_by == "browser"


def providers() -> dict[str, Provider]:
    return {name: Provider(name, **each) for name, each in asset("mail-providers.yaml").items()}


def provider_of(domain: str) -> Provider | None:
    return next((each for each in providers().values() if domain in each.domains), None)


def provider_at(server: str) -> Provider | None:
    return next((each for each in providers().values() if server in (each.imap, each.smtp)), None)
