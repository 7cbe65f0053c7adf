"""Commands for the editor's mailbox: setting it up, fetching the post, and writing to players."""

import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from zine.cli.arguments import File, Json, Name
from zine.cli.console import findings, progress, say, say_json, show, zine
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.text import read_text

if TYPE_CHECKING:
    from zine.mailing.mail.sending import Mailshot

# Each imports its own action, so that filing a letter loads no mail library.
commands = typer.Typer()

Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="As they are listed.")]
Line = Annotated[str, typer.Option("--line", metavar="TEXT", help="Your own, to head each one.")]
Readers = Annotated[
    list[str] | None,
    typer.Option("--reader", metavar="WHO", help="Only this reader. It may be repeated."),
]
Again = Annotated[bool, typer.Option("--again", help="Send even what has been sent or refused.")]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="List the readers, show one message, send nothing.")
]


def send_mailshot(
    make: Callable[[Folder, Findings], "Mailshot"],
    readers: list[str] | None,
    again: bool,
    dry_run: bool,
) -> None:
    from zine.actions import mailshots

    with progress():
        shot = mailshots.only_for(folder := zine(), make(folder, findings()), readers or ())
        done = (mailshots.preview if dry_run else mailshots.send)(folder, shot, again, findings())
    show(done)


@commands.command()
def setup(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="Your e-mail address.")],
    provider: Annotated[str, typer.Option(metavar="NAME", help="If it hosts your domain.")] = "",
    imap: Annotated[str, typer.Option(metavar="SERVER", help="The one to fetch from.")] = "",
    smtp: Annotated[str, typer.Option(metavar="SERVER", help="The one to send through.")] = "",
    client_id: Annotated[str, typer.Option(metavar="ID", help="For Outlook.com.")] = "",
) -> None:
    """Fill in your provider's servers."""
    from zine.actions.mail_setup import Setup, set_up_mail

    show(set_up_mail(zine(), Setup(address, provider, imap, smtp, client_id)))


def _visit(page: str) -> None:
    typer.echo(f"Sign in at this page, which should now open:\n{page}")
    # A browser that runs in the terminal would not return.
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()


def _password() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True))
    return sys.stdin.readline().rstrip("\r\n")


@commands.command("sign-in")
def sign_in(
    forget: Annotated[bool, typer.Option("--forget", help="Take it out of the keyring.")] = False,
) -> None:
    """Keep your password, or a sign-in through the browser, in the system's keyring."""
    from zine.actions import mail_setup

    folder = zine()
    if forget:
        show(mail_setup.forget_sign_in(folder))
        return
    ways = {each.uses_oauth for each in mail_setup.accounts(folder)}
    if ways != {True}:
        show(mail_setup.give_password(folder, _password() if ways else "", in_keyring=True))
    if True in ways:
        show(mail_setup.sign_in_by_browser(folder, _visit, in_keyring=True))


@commands.command()
def test() -> None:
    """Try both servers, and say what to mend. Nothing is fetched or sent."""
    from zine.actions.mail_setup import try_servers

    show(try_servers(zine()))


@commands.command()
def fetch() -> None:
    """File new mail from your inbox, which is only read."""
    from zine.actions.fetch import fetch
    from zine.mailing.mail.fetched import unfiled_warning
    from zine.postroom.inbox import waiting_warning
    from zine.postroom.post_room import PostRoom

    with progress():
        done = fetch(zine(), findings())
    show(done)
    findings().warn(*unfiled_warning(zine()))
    say(waiting_warning(PostRoom(zine()), Findings()))


@commands.command()
def unfiled(as_json: Json = False) -> None:
    """List the mail that was left in your inbox, to take or ignore."""
    from zine.actions.fetch import unfiled_lines
    from zine.mailing.mail.fetched import unfiled_mail

    left = unfiled_mail(zine())
    if as_json:
        keys = ("id", "name", "address", "subject", "arrived", "why")
        say_json([{key: str(getattr(each, key)) for key in keys} for each in left])
    elif left:
        say(unfiled_lines(left, most=None))
        say(["To file one, run `zine post take ID`. To strike one off, `zine post ignore ID`."])
    else:
        say(["Nothing is left in your inbox."])


@commands.command()
def take(
    ids: Ids,
    sender: Annotated[str, typer.Option("--from", metavar="WHO", help="Who wrote them.")] = "",
) -> None:
    """File mail that was left in your inbox."""
    from zine.actions.fetch import take

    show(take(zine(), ids, sender, findings()))


@commands.command()
def ignore(
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...", help="As listed.")] = None,
    strangers: Annotated[
        bool, typer.Option("--strangers", help="All but what may be a reader's.")
    ] = False,
) -> None:
    """List no more some mail that was left in your inbox."""
    from zine.actions.fetch import ignore

    if bool(ids) == strangers:
        raise Refusal.of("Give the messages' ids, or else --strangers.")
    show(ignore(zine(), ids or None))


def _writing_command(name: str, summary: str) -> None:
    @commands.command(name, help=summary)
    def command(
        line: Line = "", readers: Readers = None, again: Again = False, dry_run: DryRun = False
    ) -> None:
        from zine.actions import player_mail

        make = {
            "reply": player_mail.receipts,
            "remind": player_mail.reminders,
            "standbys": player_mail.standby_calls,
            "renewals": player_mail.renewal_notices,
        }[name]
        send_mailshot(lambda folder, found: make(folder, line, found), readers, again, dry_run)


_writing_command("reply", "E-mail the receipts that are due.")
_writing_command("remind", "E-mail, once, each player or standby with no orders.")
_writing_command("standbys", "E-mail, once, each standby who has been called.")
_writing_command("renewals", "E-mail, once, each reader who must renew.")


@commands.command()
def note(
    name: Name,
    file: File = None,
    readers: Readers = None,
    again: Again = False,
    dry_run: DryRun = False,
) -> None:
    """E-mail a note to each of a game's players and standbys."""
    from zine.actions.player_mail import note_to_players

    text = read_text(file)
    send_mailshot(lambda f, found: note_to_players(f, name, text, found), readers, again, dry_run)
