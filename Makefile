PYTHON ?= python3
BIN := .venv/bin

# Homebrew's libraries are not on the loader's path of other Pythons than its own.
ifeq ($(shell uname),Darwin)
BIN_ENV := DYLD_FALLBACK_LIBRARY_PATH=$(shell brew --prefix 2>/dev/null)/lib
endif

# Containers often set this, and then every run would compile the program again.
unexport PYTHONDONTWRITEBYTECODE

# The judge, the readers, the rules, the money and the post room. None needs a browser.
QUICK := diplomacy reading letters variants accounts postroom \
	downfall/test_*_rules.py parlement/test_rules.py
PYTEST := $(BIN_ENV) $(BIN)/pytest -n auto --dist worksteal

.PHONY: issue test quick lint pytest lowest test-tools benchmark wheels wine

issue: .venv/installed
	@sh .ci/system-libraries
	$(BIN_ENV) $(BIN)/zine build

# The system's packages are installed beside Python's, and the other checks run beside the tests.
test:
	@$(MAKE) --no-print-directory -j2 pytest lint lowest

pytest: test-tools .venv/installed
	$(PYTEST)

lowest: test-tools .venv/installed
	sh .ci/lowest-versions $(BIN_ENV)

quick: .venv/installed
	@sh .ci/system-libraries --quick
	$(PYTEST) $(addprefix tests/,$(QUICK))

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After the environment, for which the package manager may be needed too.
test-tools: $(BIN)/pip
	@sh .ci/system-libraries --tests

benchmark: .venv/installed
	@sh .ci/system-libraries
	$(BIN_ENV) $(BIN)/python tools/benchmark/run.py

# Run it after changing a requirement. It rewrites the installer's pins.
wheels: .venv/installed
	$(BIN)/python tools/wheels.py

# A Windows Python under Wine. WINE_WORK names the folder that keeps them.
wine: .venv/installed
	sh tools/wine/run.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "zine needs Python 3.11 or later. Run: make PYTHON=python3.11" >&2; exit 1; }
	@sh .ci/system-libraries --venv $(PYTHON)
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/pip
	sh .ci/python-libraries $(INSTALL_OPTIONS)
	$(BIN)/python -m compileall -q -j0 zine
	touch $@
