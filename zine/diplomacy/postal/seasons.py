"""Now part of `dispatch`."""

from zine.diplomacy.postal.dispatch import deadline_from as deadline_from
from zine.diplomacy.postal.dispatch import separated as separated
