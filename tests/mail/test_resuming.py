"""Failures, and what the next run does about them."""

import subprocess
import sys
import threading

import pytest

EDITOR, ANN, BOB, CY = (f"{name}@example.org" for name in ("editor", "ann", "bob", "cy"))
QUOTA = "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"
PROVIDER_FAILURES = [
    "554 6.6.0 Error sending message for delivery",
    "550 Request failed; Mailbox unavailable",
]


def test_nothing_is_sent_twice_unless_asked(ed, serve):
    server = serve()
    ed.ok("mail", "--reader", "bob")
    assert "2 messages sent, 1 already sent" in ed.ok("mail").out
    ed.ok("mail")
    ed.ok("mail", "--again", "--reader", "cy")
    assert server.got == [BOB, ANN, CY, CY]


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
def test_temporary_refusals_are_retried_and_permanent_ones_wait_for_a_new_address(ed, serve, step):
    server = serve()
    server.script = {(step, ANN): ["451 4.3.0 Busy"], (step, BOB): ["550 5.1.1 No such user"]}
    said = ed.refused("mail")
    assert "put off for now (451 4.3.0 Busy)" in said and server.got == [CY]
    assert "refused for good (550 5.1.1 No such user)" in ed.refused("mail")
    assert server.got == [CY, ANN]
    ed.edit("subscribers.yaml", BOB, "rob@example.org")
    ed.ok("mail")
    assert server.got == [CY, ANN, "rob@example.org"]


@pytest.mark.parametrize(
    ("where", "reply", "remedy"),
    [
        (("MAIL", EDITOR), "553 Not yours", "Check `from`"),
        (("MAIL", EDITOR), "530 5.7.0 Authentication required", "Check `user`"),
        (("RCPT", ANN), "554 5.7.1 Relay access denied", "Check `user`"),
        (("RCPT", ANN), "553 5.7.1 Sender address rejected", "Check `from`"),
        (("DATA", ANN), "554 5.2.252 SendAsDenied", "Check `from`"),
        (("DATA", ANN), "552 Too much", "too large"),
        (("DATA", ANN), "550 5.4.5 Daily quota exceeded", "again later"),
        (("DATA", ANN), "554 5.7.1 Looks like spam", "message itself"),
        (("DATA", ANN), "552 5.7.0 This message was blocked", "message itself"),
        (("DATA", ANN), QUOTA, "all that the server allows"),
        (("RCPT", ANN), "550 5.1.90 You've reached your daily limit", "all that the server allows"),
        (("MAIL", EDITOR), "550 Too many messages today", "all that the server allows"),
    ],
)
def test_a_general_failure_stops_the_run_and_blames_no_reader(ed, serve, where, reply, remedy):
    server = serve()
    server.script[where] = [reply]
    said = ed.refused("mail")
    assert remedy in said and reply in said and not server.got
    ed.ok("mail")
    assert server.got == [BOB, CY, ANN]


@pytest.mark.parametrize(
    ("step", "reply"),
    [("DATA", each) for each in PROVIDER_FAILURES] + [("RCPT", "550 5.1.2 Domain not found")],
)
def test_a_provider_that_refuses_everyone_counts_against_no_one(ed, serve, step, reply):
    server = serve()
    server.script = {(step, each): [reply] for each in (ANN, BOB, CY)}
    said = ed.refused("mail")
    assert reply in said and "for good" not in said
    ed.ok("mail")
    assert server.got == [ANN, BOB, CY]


def test_unexplained_refusals_stop_a_run_but_not_every_run(ed, serve):
    server = serve()
    ed.edit("issues/1/published.yaml", "- reader: di", "- email: di@example.org\n    reader: di")
    server.script = {("RCPT", each): ["550 No"] * 2 for each in (ANN, BOB, CY)}
    server.script["RCPT", "di@example.org"] = ["451 Busy"]
    assert "three messages in a row" in ed.refused("mail") and len(server.greetings) == 3
    ed.refused("mail")
    ed.ok("mail")
    assert server.got == ["di@example.org", ANN, BOB, CY]


@pytest.mark.parametrize("reply", [QUOTA, *PROVIDER_FAILURES])
def test_a_log_that_blames_a_reader_for_the_provider_is_not_believed(ed, serve, reply):
    server = serve()
    ed.ok("mail", "--reader", "ann")
    line = ed.read("issues/1/mailed.yaml").splitlines()[-1]
    for reader, why in (("bob", reply), ("cy", "550 User unknown")):
        refused = line.replace('"sent"', f'"refused", "why": "{why}"').replace("ann", reader)
        ed.append("issues/1/mailed.yaml", f"{refused}\n")
    assert "Cy Trader <cy@example.org>: refused for good" in ed.refused("mail")
    assert server.got == [ANN, BOB]


def test_a_stated_size_limit_is_heeded(ed, serve):
    server = serve(data_size_limit=2000)
    assert "limit is 2,000" in ed.refused("mail") and not server.greetings


def test_no_server_listening(ed, serve):
    serve().close()
    assert "no connection" in ed.refused("mail")


@pytest.mark.parametrize(
    ("step", "act"), [("RCPT", "421 Bye"), ("DATA", "421 Bye"), ("RCPT", "drop"), ("RCPT", "hang")]
)
def test_a_lost_connection_is_made_again(ed, serve, step, act):
    server = serve(says={"timeout": "1"})
    server.script[step, BOB] = [act]
    ed.ok("mail")
    assert server.got == [ANN, BOB, CY] and len(server.logins) == 2


def test_an_interrupted_resending_is_resumed(ed, serve):
    server = serve()
    ed.ok("mail")
    server.script["MAIL", EDITOR] = [None, "drop", "421 Enough for today"]
    assert "Enough for today" in ed.refused("mail", "--again")
    ed.ok("mail")
    assert server.got[3:] == [ANN, CY, BOB]


def test_a_message_left_unanswered_is_not_sent_again_unasked(ed, serve):
    server = serve()
    server.script["DATA", BOB] = ["drop"]
    for _ in range(2):
        assert "may or may not have gone" in ed.refused("mail")
    assert server.got == [ANN, CY]
    ed.ok("mail", "--again", "--reader", "bob")
    ed.ok("mail")
    assert server.got == [ANN, CY, BOB]


def test_a_server_that_never_answers_does_not_put_everyone_in_doubt(ed, serve):
    server = serve()
    server.script = {("DATA", each): ["drop"] for each in (ANN, BOB, CY)}
    assert ed.refused("mail").count("may or may not") == 2


def test_a_second_run_is_refused_and_a_killed_one_is_resumed(ed, serve):
    server, reached, release = serve(), threading.Event(), threading.Event()

    def hold():
        reached.set()
        release.wait(60)

    server.script["DATA", BOB] = [hold]
    command = [sys.executable, "-c", "from zine.cli import main; main()", "mail"]
    with subprocess.Popen(command, cwd=ed.root) as first:
        try:
            assert reached.wait(60)
            assert "Let it finish" in ed.refused("mail")
            ed.ok("pay", "ann", "1")
        finally:
            first.kill()
            release.set()
    assert "Bob Sample <bob@example.org>: may or may not" in ed.refused("mail")
    assert server.got == [ANN, BOB, CY]


def test_a_line_cut_short_in_the_log_is_dropped(ed, serve):
    server = serve()
    ed.ok("mail", "--reader", "ann")
    ed.append("issues/1/mailed.yaml", '- {"reader": "bob", "to')
    ed.ok("mail")
    ed.ok("mail")
    assert server.got == [ANN, BOB, CY]


def test_a_withdrawal_stops_the_run_and_a_new_publication_goes_to_all(ed, serve):
    server, record = serve(), ed.read("issues/1/published.yaml")

    def withdraw():
        for name in ("published.yaml", "mailed.yaml"):
            (ed.root / "issues/1" / name).unlink()

    server.script["DATA", ANN] = [withdraw]
    assert "withdrawn" in ed.refused("mail")
    ed.write("issues/1/published.yaml", record)
    ed.write("issues/1/issue.pdf", (ed.root / "issues/1/issue.pdf").read_bytes() + b"\n")
    ed.ok("accept", "--yes")
    ed.ok("mail")
    assert server.got == [ANN, ANN, BOB, CY]
