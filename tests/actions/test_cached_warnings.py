from unittest.mock import patch

from zine.actions.outcome import Output
from zine.actions.rebuild import rebuild
from zine.source.mistakes import Findings, Mistake
from zine.source.remedies import Act, Remedy


def test_an_unchanged_build_repeats_each_warning_with_its_key_and_remedies(ed):
    remedy = Remedy(Act.SEE_LETTER, "a letter", to="read it")
    warning = Mistake("Look.", ed.root / "zine.yaml", 3, "orders.England", [remedy])

    def build(folder, issue, findings, renderer, screen):
        findings.warn(warning)
        return [Output(ed.write("build/1/issue.pdf", b"pages"), "")]

    with patch("zine.actions.build.build", side_effect=build) as built:
        rebuild(ed.root, "1", Findings())
        rebuild(ed.root, "1", findings := Findings())
    (repeated,) = findings.warnings
    assert (built.call_count, repeated, repeated.key) == (1, warning, warning.key)
    assert repeated.remedies[0].act is Act.SEE_LETTER and repeated.words == warning.words
