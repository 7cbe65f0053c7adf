"""Now part of `board`."""

from zine.diplomacy.board import Change as Change
from zine.diplomacy.board import Feature as Feature
from zine.diplomacy.board import changed_board as changed_board
