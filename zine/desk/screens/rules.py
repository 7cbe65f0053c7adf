"""A game's rules: its variant, its own options, and later edits to the variant."""

from flask import Blueprint, abort, render_template
from werkzeug import Response

from zine.desk.context import findings, locked, zine
from zine.desk.forms import agree, done, typed, unchanged
from zine.desk.screens.games import changing
from zine.play.amending import rules_in_words
from zine.play.game import Game
from zine.play.options import change_options, typed_options
from zine.play.variant_copy import apply_variant, later_edits
from zine.source.english import sentence
from zine.source.mistakes import Findings
from zine.source.tree import fold_key
from zine.variants import VariantFiles

screen = Blueprint("rules", __name__, url_prefix="/games/<name>/rules")


def _field_for(power: str) -> str:
    """Named as a mistake's key is, so that the mistake finds it."""
    return f"played_by.{fold_key(power)}"


@screen.get("")
def show(name: str) -> str:
    game = Game(zine(), name)
    options, played_by = typed_options(game, game.diplomacy or abort(404))
    return render_template(
        "rules.html",
        game=game,
        rules=rules_in_words(game),
        usual=game.variant_files.load(game.variant, Findings()),
        options=options,
        played_by=played_by,
        field_for=_field_for,
        begun=bool(game.sealed or game.printed_notices),
        behind=any(later_edits(game)),
        is_listed=game.variant in VariantFiles.of(game.folder.root).names(),
    )


@screen.post("/options")
def options(name: str) -> Response:
    with changing(name) as game:
        shown, powers = typed_options(game, game.diplomacy or abort(404))
        unchanged(shown, powers)
        played_by = {power: typed(_field_for(power)) for power in powers}
        said = change_options(game, {key: typed(key) for key in shown}, played_by, findings())
    return done(*said)


@screen.post("/variant")
def apply(name: str) -> Response:
    lines = ["The game goes on by the variant as it now stands. Its old rules are not kept."]
    agree("Apply the changes?", "Apply them", lines)
    with locked() as folder:
        return done(*apply_variant(folder, name, sentence(typed("why"))))
