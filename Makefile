PYTHON ?= python3
BIN := .venv/bin
# An editable install has no prebuilt cache, so pip need not fetch what would build it.
.venv/.installed .venv/.dev-installed: export HATCH_BUILD_NO_HOOKS = true

.PHONY: demo test test-slow test-training docs

demo: .venv/.installed
	$(BIN)/petals-dsl explain examples/essay.txt

test: .venv/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/petals-dsl format --check
	$(BIN)/petals-dsl check --strict
	$(BIN)/pytest -q --numprocesses 2 -m 'not slow and not training'

test-slow: .venv/.dev-installed
	$(BIN)/pytest -q --numprocesses 2 -m slow

test-training: .venv/.dev-installed
	$(BIN)/pip install --quiet --editable '.[train]' 'torch==2.13.0'
	$(BIN)/pytest -q -m training

docs: .venv/.installed
	$(BIN)/python -m petals_dsl.authoring.reference > docs/reference.md

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.installed
