PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadfile

.PHONY: run test test-services test-all simulate chaos lint bench pins openapi messages

run: .venv/base.installed  ## Serve; for example: make run ARGS="--port 9000"
	@exec $(BIN)/cardpost serve $(ARGS)

test: .venv/dev.installed  ## The quick tier; for example: make test ARGS=tests/games/engine
	$(PYTEST) -m "not long" $(ARGS)

test-services: .venv/dev.installed  ## Those of it that can depend on PostgreSQL and Redis
	@test -n "$$DATABASE_URL" -a -n "$$REDIS_URL" || { echo "Set DATABASE_URL and REDIS_URL."; exit 1; }
	$(PYTEST) -m "services and not long" $(ARGS)

test-all: .venv/dev.installed node_modules  ## Both tiers, on SQLite and on any services that are named
	DATABASE_URL= REDIS_URL= $(PYTEST) $(ARGS)
	test -z "$$DATABASE_URL" || $(PYTEST) -m services $(ARGS)
	$(BIN)/python -m tests.faults 1

simulate: .venv/dev.installed  ## 200 games over 90 days; ARGS are games, days and a seed
	$(BIN)/python -m tests.simulation $(ARGS)

chaos: .venv/dev.installed  ## The fault test, on 20 seeds or as many as ARGS says; it takes --busy
	$(BIN)/python -m tests.faults $(ARGS)

lint: .venv/dev.installed node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	DATABASE_URL=sqlite:///:memory: $(BIN)/cardpost makemigrations --check --dry-run
	@# The generator needs TypeScript 5, so it is the example client's copy that runs.
	docs/examples/typescript/node_modules/.bin/openapi-typescript docs/openapi.json -o build/openapi.d.ts
	npx tsc
	npx prettier --check --log-level warn "games/web/static/**/*.{js,css}" docs/examples/typescript/play.ts

bench: .venv/bench.installed bench/peer/node_modules  ## For example: make bench ARGS=moves
	for name in $(or $(ARGS),moves growth streams scale deadlines embedded seasons exports files timers playouts); do \
		echo "== $$name"; $(BIN)/python -m bench.$$name || exit; \
	done

openapi: .venv/base.installed  ## Write docs/openapi.json anew
	DATABASE_URL=sqlite:///:memory: $(BIN)/cardpost shell --verbosity 0 --command \
		'import json; from games.site.openapi.document import document; print(json.dumps(document(), indent=1))' \
		> docs/openapi.json

messages: .venv/dev.installed  ## Bring the catalogs up to the source, compile them, and list what they lack
	DATABASE_URL=sqlite:///:memory: $(BIN)/python -m tools.messages

pins:  ## Write requirements/*.txt from requirements/*.in; needs uv
	for name in base dev bench; do \
		uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
			--custom-compile-command "make pins" \
			requirements/$$name.in --output-file requirements/$$name.txt || exit; \
	done

node_modules: package-lock.json docs/examples/typescript/package-lock.json
	npm ci --no-audit --no-fund
	npm ci --no-audit --no-fund --prefix docs/examples/typescript
	@touch $@

bench/peer/node_modules: bench/peer/package-lock.json
	npm ci --no-audit --no-fund --prefix bench/peer
	@touch $@

.venv/base.installed: requirements/base.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Cardpost needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	@echo "Installing Cardpost into .venv. This takes about a minute, once."
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/%.installed: requirements/%.txt .venv/base.installed
	$(BIN)/pip install --quiet --requirement $<
	@touch $@
