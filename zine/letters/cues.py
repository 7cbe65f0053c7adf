"""Now `keywords`."""

from zine.letters.keywords import CONFIDENCE as CONFIDENCE
from zine.letters.keywords import CORRECTION as CORRECTION
