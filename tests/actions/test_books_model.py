"""Payments, publications and accidents in any order, against a plain model of each balance."""

import shutil
import tempfile
from decimal import Decimal
from pathlib import Path

from editor import SETTINGS, Editor
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

PRICE, FEE = Decimal("0.50"), Decimal("1.00")
NAMES = ("Ann Example", "Bob Sample")
PLAYER = NAMES[0]
HAS_ISSUES = precondition(lambda self: self.issues)


class Books(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.ed = ed = Editor(Path(tempfile.mkdtemp()))
        ed.write("zine.yaml", f"{SETTINGS}game fee: {FEE}\n")
        ed.readers("Name,Email,Credit\n" + "".join(f"{n},{n[:3]}@example.org,1\n" for n in NAMES))
        ed.ok("game", "new", "g0", "--variant", "manual", "--seats", "Red, Blue")
        ed.ok("player", "add", "g0", "Red", PLAYER)
        self.game, self.renames = "g0", 0
        self.entries = [(name, Decimal(1)) for name in NAMES]
        # What each issue charged; and the entries in the latest backup.
        self.issues, self.backed_up = [], []
        self.publish()

    def teardown(self):
        shutil.rmtree(self.ed.root)

    def balance(self, name):
        paid = sum(amount for who, amount in self.entries if who == name)
        return paid - sum(issue.get(name, 0) for issue in self.issues)

    @invariant()
    def balances_are_the_models(self):
        assert self.ed.balances() == {name: f"{self.balance(name):.2f}" for name in NAMES}

    @rule(name=st.sampled_from(NAMES), amount=st.integers(1, 3), is_back_dated=st.booleans())
    def pay(self, name, amount, is_back_dated):
        self.ed.ok("pay", name, amount, *(["--date", "2001-01-01"] if is_back_dated else []))
        self.entries.append((name, Decimal(amount)))

    @rule()
    def publish(self):
        number = len(self.issues) + 1
        self.ed.issue(number, f"game: {self.game}" if number == 1 else "notice: No news.")
        self.ed.ok("publish", number, "--yes")
        charges = {name: PRICE for name in NAMES if self.balance(name) > 0 or name == PLAYER}
        charges[PLAYER] += FEE if number == 1 else 0
        self.issues.append(charges)
        self.backed_up = list(self.entries)

    @HAS_ISSUES
    @rule()
    def withdraw(self):
        self.ed.ok("withdraw", len(self.issues), "--yes")
        self.issues.pop()
        self.backed_up = list(self.entries)

    def assert_stopped(self):
        before = self.ed.sources()
        self.ed.refused("credit")
        self.ed.refused("pay", PLAYER, 1)
        self.ed.refused("check")
        assert self.ed.sources() == before

    @HAS_ISSUES
    @rule(data=st.data())
    def lose_an_issue(self, data):
        part = f"issues/{data.draw(st.integers(1, len(self.issues)))}"
        shutil.rmtree(self.ed.root / part)
        self.assert_stopped()
        self.ed.ok("restore", part, "--yes")

    @HAS_ISSUES
    @rule()
    def empty_the_ledger(self):
        self.ed.write("ledger.yaml", "")
        self.assert_stopped()
        self.ed.ok("restore", "ledger.yaml", "--yes")
        self.entries = list(self.backed_up)

    @HAS_ISSUES
    @rule()
    def mistype_an_old_entry(self):
        was = self.ed.read("ledger.yaml")
        self.ed.edit("ledger.yaml", "amount: 1.00", "amount: 10.00")
        self.assert_stopped()
        self.ed.write("ledger.yaml", was)

    @rule()
    def leave_a_conflicted_copy(self):
        copy = self.ed.write("ledger (conflicted copy).yaml", self.ed.read("ledger.yaml"))
        self.assert_stopped()
        copy.unlink()

    @rule(by_hand=st.booleans())
    def rename_the_game(self, by_hand):
        self.renames += 1
        old, self.game = self.game, f"g{self.renames}"
        if by_hand and self.issues:
            (self.ed.root / "games" / old).rename(self.ed.root / "games" / self.game)
            assert "its folder is gone" in self.ed.refused("check")
        self.ed.ok("game", "rename", old, self.game)


TestBooks = Books.TestCase
TestBooks.settings = settings(max_examples=5, stateful_step_count=14)
