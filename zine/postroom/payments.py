"""Now part of `offers`."""

from zine.postroom.offers import booked_already as booked_already
