# Every target creates .venv first, if it is missing or its pinned versions have changed.
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: train test lint install

train: $(INSTALLED)
	$(BIN)/python train.py $(ARGS)

test: $(INSTALLED)
	$(BIN)/mechgym compile
	MECHGYM_MODE=checked $(BIN)/mechgym compile
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadgroup $(ARGS)

# mypy cannot follow the folders' mapping to import names, so it is given a tree of links.
lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typed && mkdir -p build/typed/mechgym
	cd build/typed/mechgym && ln -s ../../../app/* ../../../agents ../../../configs ../../../core ../../../envs .
	MYPYPATH=build/typed $(BIN)/mypy -p mechgym
	MYPYPATH=build/typed $(BIN)/mypy train.py benchmarks docs
	PYTHONPATH=build/typed $(BIN)/lint-imports --no-logo

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train,play,ray,dev]"
	touch $@
