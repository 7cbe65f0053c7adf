# What micromamba puts in the private environment. requirements.txt has the rest.
dependencies:
  - python=3.14
  - pango=1.58
  - pip
