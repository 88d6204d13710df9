# Each target installs what it lacks, from the lock files.
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed node_modules/installed
export NO_MKDOCS_2_WARNING := 1
# The sitemap takes the commit's date, so that two builds of one commit have the same bytes.
export SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)

.PHONY: serve update build check lint test test-browsers test-editorial test-install test-sweep \
	test-week bench lock

# A running server keeps the code that it has loaded, so a change in any starts it anew.
serve: $(INSTALLED)
	$(BIN)/watchmedo auto-restart --directory bayesdocs --recursive --debounce-interval 0.5 \
		--patterns '*.py;*.ts;*.tsx;*.css;*.json;*.yml' --no-restart-on-command-exit \
		-- $(BIN)/mkdocs serve --livereload $(ARGS)

# Rewrite what was true before an input changed, and list what to read again.
update: $(INSTALLED)
	$(BIN)/pytest -q -rN docs --update-numbers

# The page checks come first, so that a wrong number never reaches site/.
build: $(INSTALLED)
	$(BIN)/pytest -q --markdown-docs docs
	$(BIN)/mkdocs build --strict

# For the edit loop: no browser, no build, and none of the long sweeps.
check: lint
	$(BIN)/pytest -q --markdown-docs -n auto -m "not slow and not editorial"

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc -p bayesdocs/web

test: lint
	$(BIN)/python -m tests.support.install chromium
	$(BIN)/pytest -q --markdown-docs -n auto --dist worksteal -m "not editorial"

# What a rewording may change, such as the order of search results. It runs beside the deploy.
test-editorial: $(INSTALLED)
	$(BIN)/python -m tests.support.install chromium
	$(BIN)/pytest -q -n auto -m editorial tests

test-browsers: $(INSTALLED)
	$(BIN)/python -m tests.support.install chromium firefox webkit
	xvfb-run --auto-servernum $(BIN)/pytest -q tests/engines/test_firefox_and_webkit.py

test-install: $(INSTALLED)
	$(BIN)/pytest -q tests/install/test_outside_checkout.py

test-sweep: $(INSTALLED)
	$(BIN)/pytest -q -s tests/sweep/test_lessons.py

test-week: $(INSTALLED)
	$(BIN)/python -m tests.support.install chromium
	$(BIN)/pytest -q tests/week/test_the_owners_week.py

bench: $(INSTALLED)
	$(BIN)/python -m tests.support.install chromium
	$(BIN)/python -m bench

lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--generate-hashes --no-header --no-annotate --quiet --output-file requirements.lock

.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Python 3.11 or later is needed: install it, or name it with PYTHON=..."; exit 1; }
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv >/dev/null 2>&1 \
		|| { echo "Python's venv module is needed: on Debian, install python3-venv."; exit 1; }
	$(BIN)/pip install --quiet --require-hashes --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	@touch $@

node_modules/installed: package-lock.json package.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null \
		|| { echo "Node 20 or later is needed, with npm: see https://nodejs.org"; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
