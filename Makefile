# Each target first sets up its own environment in .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip --quiet --disable-pip-version-check

.PHONY: run test lint dev

run: .venv/for-play
	@$(BIN)/ninefold

test: dev
	$(BIN)/pytest -n auto --dist worksteal

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

dev: .venv/for-development

.venv/for-play: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv. This takes a minute, the first time."
	@$(PIP) install --editable .
	@touch $@

.venv/for-development: pyproject.toml | $(BIN)/pip
	$(PIP) install --editable ".[dev]"
	@touch $@ .venv/for-play

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Ninefold needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
