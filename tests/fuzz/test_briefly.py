from random import Random

import pytest
from fuzz.games import GAMES
from fuzz.prose import PROSE
from fuzz.run import TARGETS
from fuzz.texts import sample


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_texts(name):
    target, random = TARGETS[name], Random(name)
    for _ in range(40 if name in PROSE else 3 if name in GAMES else 20):
        target.check(sample(random, target.grammar))
