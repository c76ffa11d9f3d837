# Every target creates .venv first, if it is missing or its pinned versions have changed.
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
OLDEST := build/oldest
EXTRAS := train,play,ray,minari,dev
PYTEST := -m pytest --numprocesses auto --maxprocesses 4 --dist loadgroup

# Many tests start a Python of their own, which would otherwise parse the whole package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: train test test-slow soak fuzz lint install checked

train: $(INSTALLED)
	$(BIN)/python train.py $(ARGS)

test: checked
	$(BIN)/mechgym compile
	$(BIN)/python $(PYTEST) -m "not slow" $(ARGS)

# Ray, packaging and a real full disk; then RLlib, TorchRL, and the oldest versions that we claim.
test-slow: $(INSTALLED) $(OLDEST)/installed
	$(BIN)/mechgym compile
	$(BIN)/python $(PYTEST) -m slow --ignore tests/ecosystem
	$(OLDEST)/bin/python $(PYTEST) -m "not checked" tests/ecosystem tests/app tests/envs tests/agents tests/stored \
		tests/core/test_*.py tests/conformance/test_environments.py tests/test_examples.py

soak: checked
	$(BIN)/python -m tests.soak $(ARGS)

fuzz: checked
	$(BIN)/python $(PYTEST) tests/fuzzing --examples 1000 $(ARGS)

checked: $(INSTALLED)
	MECHGYM_MODE=checked $(BIN)/mechgym compile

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

# Few of the packages' modules are ever imported, and making bytecode for them all doubles the time.
$(INSTALLED): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable ".[$(EXTRAS)]"
	touch $@

$(OLDEST)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv --clear $(OLDEST)
	($(PYTHON) tests/ecosystem/oldest.py && grep '^torch==' constraints.txt) > $(OLDEST)/constraints.txt
	$(OLDEST)/bin/python -m pip install --quiet --no-compile --constraint $(OLDEST)/constraints.txt --editable ".[$(EXTRAS)]" "ray[rllib]" torchrl
	touch $@
