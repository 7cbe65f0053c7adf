from random import Random

import pytest
from fuzz.games import GAMES
from fuzz.run import TARGETS
from fuzz.texts import sample


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_texts(name):
    target, random = TARGETS[name], Random(name)
    for _ in range(3 if name in GAMES else 40):
        target.check(sample(random, target.grammar))
