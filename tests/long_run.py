"""`ZINE_LONG_RUN=1` gives the seeded tests their full number of cases."""

import os

IS_LONG_RUN = bool(os.environ.get("ZINE_LONG_RUN"))


def cases(usually, long_run):
    return long_run if IS_LONG_RUN else usually
