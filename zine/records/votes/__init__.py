"""The feedback survey, the awards and the zine poll."""
