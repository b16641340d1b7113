# Each target first sets up its own environment in .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip --quiet --disable-pip-version-check

.PHONY: run web test lint dev

run: .venv/for-play
	@$(BIN)/ninefold

web: .venv/for-play
	@$(BIN)/ninefold web

test: dev $(if $(wildcard ~/.cache/rp2040py/*.uf2),.venv/quick-emulator)
	$(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

lint: dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

dev: .venv/for-development

.venv/for-play: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv. This takes a minute, the first time."
	@$(PIP) install --editable .
	@touch $@

.venv/for-development: pyproject.toml | $(BIN)/pip
	$(PIP) install --editable ".[dev]"
	@touch $@ .venv/for-play

node_modules: package.json
	@command -v npm >/dev/null || { echo "Checking the page's JavaScript needs Node.js and npm."; exit 1; }
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

# rp2040py's wheel keeps to CPython's stable ABI, which halves its speed. A build for this Python
# alone must stay out of pip's cache. Without a compiler, the build succeeds but has no native core.
RP2040PY = --force-reinstall --no-deps $(shell $(PIP) freeze | grep ^rp2040py==)
.venv/quick-emulator: .venv/for-development
	@echo "Compiling the emulated Pico. This takes a minute, the first time."
	@CPPFLAGS="-Wp,-UPy_LIMITED_API -g0" $(PIP) install --no-cache-dir --no-binary rp2040py \
		$(RP2040PY) 2>/dev/null && $(BIN)/python -c "import rp2040py.native._simulator" 2>/dev/null \
		|| { echo "It did not compile, so its tests will be slower."; $(PIP) install $(RP2040PY); }
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Ninefold needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
