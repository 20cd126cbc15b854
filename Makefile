# Each target sets up what it needs in .venv, so a fresh clone needs only Python 3.11+ and make.
PYTHON ?= python3
BIN := .venv/bin
LAB := $(BIN)/python -m euchre_host.lab
# Compiling every module of every package would take longer than installing them.
INSTALL := $(BIN)/python -m pip install --quiet --no-compile

.PHONY: play flash test lint screens art pictures web serve emulate weigh bench soak clean

play: .venv/has-app
	$(BIN)/euchre play $(if $(BOARD),--board "$(BOARD)") $(ARGS)

flash: .venv/has-app
	$(BIN)/euchre flash $(if $(BOARD),--board "$(BOARD)") $(if $(PORT),--port "$(PORT)") $(ARGS)

test: .venv/has-dev
	$(LAB) micropython
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/has-train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(LAB) lint-js

screens: .venv/has-dev
	RECORD_SCREENS=1 $(BIN)/pytest -q tests/firmware/test_screens.py tests/firmware/test_text_fits.py

art: .venv/has-dev
	$(BIN)/python -m euchre_host.art

pictures: .venv/has-dev
	$(LAB) pictures

web: .venv/has-app
	$(LAB) web --firmware "$(FIRMWARE)"

serve: web
	$(LAB) serve $(ARGS)

emulate: .venv/has-app
	$(LAB) emulate --firmware "$(PICO_UF2)"

weigh: .venv/has-app
	$(LAB) weigh --firmware "$(or $(ESP32_BIN),$(PICO_UF2))"

bench: .venv/has-dev
	$(LAB) bench --firmware "$(PICO_UF2)" $(ARGS)

soak: .venv/has-dev
	FULL_SOAK=1 $(BIN)/pytest -n auto --dist load -rP tests/on_board/test_endurance.py tests/on_board/test_linked.py

clean:
	rm -rf build .venv sim/web/node_modules sim/emulator/node_modules

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or newer: set PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

# mypy checks the trainer too. The version is fixed so that its findings do not change by themselves.
.venv/has-train: .venv/has-dev
	$(INSTALL) torch==2.13.0
	@touch $@

.venv/has-dev: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable ".[dev]"
	@touch $@ .venv/has-app
