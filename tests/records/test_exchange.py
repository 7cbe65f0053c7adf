"""The Subscription Exchange."""

import pytest
from records.teller import start_with_examples


@pytest.fixture
def agent(ed):
    start_with_examples(ed, "exchange")
    ed.edit("records/exchange.yaml", "1.60", "1.6039")
    return ed


def paid(ed, number, reader, amount):
    taken = ed.ok("records", "order", "exchange", reader, "Far Off", amount).out
    return taken + ed.ok("records", "mark", "exchange", number, "paid").out


def positions(ed):
    return [line.split()[-2] for line in ed.ok("records", "show", "exchange").out.splitlines()[2:4]]


def test_the_flow_runs_one_way_and_is_settled(agent):
    agent.readers()
    before = agent.balances()
    assert "Ann Example is to pay $32.08" in paid(agent, 1, "Cy Briton", "£20")
    assert positions(agent) == ["−$32.08", "£20.00"]
    assert "at −$59.35. £37.00 from Bob Sample would clear it" in paid(
        agent, 2, "Di Briton", "17 GBP"
    )
    assert "one way" in agent.ok("check").err
    assert "one way" not in paid(agent, 3, "Ed Yankee", "$16").splitlines()[-1]
    assert positions(agent) == ["−$43.35", "£27.02"]
    assert "has $43.34" in agent.ok("records", "settle", "exchange", "£27.02").out
    assert positions(agent) == ["−$0.01", "£0.00"]
    summary = agent.ok("records", "show", "exchange").out
    assert ("exchange loss of $0.01" in summary, "Briton" in summary) == (True, False)
    statement = agent.ok("records", "show", "exchange", "Bob Sample").out
    assert [line.split()[-1] for line in statement.splitlines()[3:]] == [
        "£20.00",
        "£37.00",
        "£27.02",
        "£0.00",
    ]
    assert agent.balances() == before


def test_an_order_waits_until_it_is_paid_or_refunded(agent):
    agent.ok("records", "order", "exchange", "Cy Briton", "Far Off", "£20", "--rate", "2")
    assert positions(agent) == ["$0.00", "£20.00"]
    assert "−$40.00" in agent.ok("records", "show", "exchange", "USD").out
    agent.ok("records", "mark", "exchange", 1, "refunded")
    assert positions(agent) == ["$0.00", "£0.00"]


@pytest.mark.parametrize("amount", ["20", "€20", "£0", "twenty"])
def test_a_sum_must_be_plainly_one_agents(agent, amount):
    before = agent.sources()
    assert "20.00 USD or 20.00 GBP" in agent.refused(
        "records", "order", "exchange", "A", "B", amount
    )
    assert agent.sources() == before


def test_a_sum_abroad_in_the_wrong_money_is_not_passed_over(agent):
    agent.ok("records", "settle", "exchange", "£20")
    agent.edit("records/exchange.yaml", "32.08 USD", "31.00 GBP")
    assert "same money" in agent.ok("records", "show", "exchange").err
