PYTHON ?= python3
BIN := .venv/bin

# Homebrew's libraries are not on the loader's path of other Pythons than its own.
ifeq ($(shell uname),Darwin)
BIN_ENV := DYLD_FALLBACK_LIBRARY_PATH=$(shell brew --prefix 2>/dev/null)/lib
endif

# Containers often set this, and then every run would compile the program again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: issue test lint test-tools benchmark

issue: .venv/installed
	@sh .ci/system-libraries
	$(BIN_ENV) $(BIN)/zine build

test: .venv/installed
	@$(MAKE) --no-print-directory -j2 lint test-tools
	$(BIN_ENV) $(BIN)/pytest -n auto --dist worksteal

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-tools: .venv/installed
	@sh .ci/system-libraries --tests
	$(BIN)/python -m compileall -q zine

benchmark: .venv/installed
	@sh .ci/system-libraries
	$(BIN_ENV) $(BIN)/python tools/benchmark/run.py

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "zine needs Python 3.11 or later. Run: make PYTHON=python3.11" >&2; exit 1; }
	@sh .ci/system-libraries --venv $(PYTHON)
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@
