extends: standard
title: Intimate Diplomacy
designer: Adrien Baird, Steve Doubleday and Steve Wyatt
victory: none
credits: {Austria: 24, England: 20, France: 20, Germany: 22, Italy: 24, Russia: 20, Turkey: 20}
# A home country may decline a build. A mercenary may not.
powers:
  Austria: {must build: A}
  England: {must build: F}
  France: {must build: A}
  Germany: {must build: A}
  Italy: {must build: A}
  Russia: {must build: A}
  Turkey: {must build: A}
