"""Whatever a letter holds, reading it ends, and gives orders only for what it names."""

from hypothesis import given, settings
from hypothesis import strategies as st
from long_run import cases

from zine.diplomacy.reader import predicates, words
from zine.gamekit import Terms
from zine.gamekit.house_rules import house_rules
from zine.gamekit.protocol import Dossier, Submission
from zine.rulesets.standard.ruleset import KIND
from zine.source.document import Document
from zine.variants import load_variant

STANDARD = load_variant("standard")
COMMON = "A F A F Par Bur Bre Mar Spa Nor Liv StP - - S C if if else , , . \n \n ( ) : I not or and"
RARER = "endif unless change to instead of cancel Spring 1901 Italy the it nc > Press: via ms all"
WORD = st.one_of(
    st.sampled_from(COMMON.split(" ")),
    st.sampled_from(COMMON.split(" ")),
    st.sampled_from(RARER.split()),
    st.sampled_from(sorted({*words.VERBS, *predicates.ACTIONS})),
)


@settings(max_examples=cases(250, 700))
@given(st.lists(WORD, max_size=25).map(" ".join), st.sampled_from(["uk", "us"]))
def test_no_text_breaks_the_reader_or_moves_another_powers_unit(text, scheme):
    rules = KIND.ruleset(Terms(house_rules(Document(None, "")), variant=STANDARD, scheme=scheme))
    dossier = Dossier({"France": Submission((text,), {})})
    rules.read(STANDARD.opening, dossier, "France")
    after = rules.after(rules.adjudicate(STANDARD.opening, dossier).played)
    others = {at: unit for at, unit in STANDARD.opening.units.items() if unit.power != "France"}
    assert others.items() <= after.units.items()
