"""Now part of `revisions`."""

from zine.letters.revisions import doubted_press as doubted_press
