PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs service test-browser test-postgres test-live record bench

demo: .venv/core
	@$(BIN)/truestop demo

test: .venv/dev
	$(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/dev
	$(BIN)/python scripts/api_page.py
	$(BIN)/python scripts/models_page.py
	$(BIN)/python scripts/finish_reasons.py

service: .venv/service examples/chat/dist/app.js
	$(BIN)/python examples/service.py $(MODEL)

test-browser: .venv/dev examples/chat/dist/app.js
	$(BIN)/pip install -q playwright
	$(BIN)/pytest -m browser tests/browser

examples/chat/dist/app.js: examples/chat/app.jsx examples/chat/package.json
	cd examples/chat && npm install --no-package-lock --no-audit --no-fund && npm run build

test-postgres: .venv/dev
	scripts/postgres.sh start
	$(BIN)/pytest -m live tests/stores tests/cli

test-live: .venv/dev
	scripts/servers.sh start
	scripts/postgres.sh start
	$(BIN)/pytest -m live

record: .venv/dev
	scripts/servers.sh start
	$(BIN)/python tests/record.py

bench: .venv/core
	$(BIN)/python benchmarks/run.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "truestop needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@

.venv/service: .venv/core
	$(BIN)/pip install -q fastapi uvicorn
	@touch $@
