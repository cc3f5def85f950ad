# A wrapper around the `spit` command and the checks. It keeps its own environment in .venv.
PYTHON ?= python3
BIN := .venv/bin
OPTIONS = $(if $(BOARD),--board "$(BOARD)")
STUBS := .venv/micropython-stubs
PROGRAMS := tools/spit_tools/chip_runs/programs
WEB := tools/spit_tools/web
NODE_TOOLS := .venv/node
# An environment holds the path of its clone, so in a clone that was copied or renamed it is made again.
MOVED := $(shell test -f $(BIN)/pip && here=$$(cd .venv && pwd -P)/bin/ && \
	! grep -qF -e "!$$here" -e " $$here" -e "\"$$here" -e "'$$here" $(BIN)/pip && echo moved)

.PHONY: help play web flash test lint web-test web-bench chip-test bench soak hardware hardware-test art pictures moved

help:
	@echo "make play [BOARD=...]              play in the simulator"
	@echo "make web                           the game as one page, build/spit.html"
	@echo "make flash [BOARD=...] [PORT=...]  put the game on a Pico"
	@echo "make test, make lint               the host tests; ruff and mypy"
	@echo "make web-test, make web-bench      the page's lint and tests, and its figures, in Chromium"
	@echo "make chip-test, make bench         tests and figures on the emulated chip"
	@echo "make soak                          a million random button edges on each board"
	@echo "make hardware, make hardware-test  the circuit board and the case"
	@echo "make art, make pictures            redraw the fonts; the reference pictures and the animation"

play: .venv/has-spit
	$(BIN)/spit play $(OPTIONS)

web: .venv/has-spit
	$(BIN)/spit web --out build/spit.html

flash: .venv/has-spit
	$(BIN)/spit flash $(OPTIONS) $(if $(PORT),--port "$(PORT)")

test: .venv/has-test
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/has-lint .venv/has-chip .venv/has-hardware $(STUBS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --exclude $(PROGRAMS) --exclude '$(WEB)/(port|stubs|driving)' \
		tools/spit_tools hardware/make.py hardware/spit_hardware
	MYPYPATH=$(STUBS):tools/spit_tools/people $(BIN)/mypy --config-file firmware/mypy.ini firmware $(PROGRAMS)
	MYPYPATH=$(STUBS):firmware:$(WEB)/stubs:$(WEB) $(BIN)/mypy --config-file firmware/mypy.ini \
		--explicit-package-bases $(WEB)/port

web-test: .venv/has-test .venv/has-lint .venv/has-browser $(NODE_TOOLS)
	cd $(WEB)/page && "$(CURDIR)/$(NODE_TOOLS)/node_modules/.bin/biome" ci --error-on-warnings
	$(NODE_TOOLS)/node_modules/.bin/tsc --project $(WEB)/page
	$(BIN)/mypy $(WEB)/driving
	$(BIN)/pytest -n auto --dist worksteal host_tests/in_browser

web-bench: .venv/has-browser
	$(BIN)/python -m spit_tools.web.driving.bench

chip-test: .venv/has-test .venv/has-chip
	@$(BIN)/python -m spit_tools.chip
	$(BIN)/pytest -n auto --dist worksteal --timeout 1200 host_tests/on_chip

bench: .venv/has-chip
	$(BIN)/python -m spit_tools.bench $(PARTS)

soak: .venv/has-spit
	$(BIN)/python -m spit_tools.soak

hardware: .venv/has-hardware
	$(BIN)/python hardware/make.py

hardware-test: .venv/has-test .venv/has-hardware
	$(BIN)/pytest --timeout 900 hardware/tests

art: .venv/has-spit
	$(BIN)/python -m spit_tools.art

pictures: .venv/has-test
	SPIT_RECORD_PICTURES=1 $(BIN)/pytest host_tests/screens/test_pictures.py host_tests/table/test_table_pictures.py
	$(BIN)/spit play --demo --seed 22 --gif docs/demo.gif

$(BIN)/pip: $(MOVED)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Spit needs Python 3.11 or later: make PYTHON=python3.11")'
	$(if $(MOVED),rm -rf .venv)
	$(PYTHON) -m venv .venv

.venv/has-spit: pyproject.toml $(MOVED) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-%: pyproject.toml $(MOVED) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@

# Apart from the rest, because they replace the standard library's own stubs.
$(STUBS): $(MOVED) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --target $@ \
		micropython-rp2-rpi_pico-stubs==1.25.0.post3 micropython-stdlib-stubs==1.29.0.post2

$(NODE_TOOLS): $(MOVED) | $(BIN)/pip
	npm install --silent --prefix $@ --no-package-lock --ignore-scripts @biomejs/biome@2.6.11 typescript@5.9.3
