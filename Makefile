PYTHON ?= python3
BIN := .venv/bin
PACKAGES := worldgraph generative runtime_bridge world_io kg_core geometry ontology
WARD := out/ward

.PHONY: setup test test-wheel test-gazebo test-llm lint format demo docs bench constraints

setup: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[usd,serve,cluster,dev]'
	$(BIN)/python -m compileall -q $(PACKAGES)
	touch $@

test: setup
	$(BIN)/pytest -q -n auto

# Builds the sdist and the wheel, and uses the wheel and a git URL in a clean environment.
test-wheel: setup
	$(BIN)/pytest -q tests/release.py

# Tests against a real headless Gazebo, which it installs in GAZEBO_DIR=... or else in the user's cache.
test-gazebo: setup
	WORLDGRAPH_SIM=gazebo .ci/with-gazebo $(BIN)/pytest -q tests/runtime_bridge/backends

# Scores a real model: the file GGUF=... through llama.cpp, or else the server in OPENAI_BASE_URL.
test-llm: setup
	$(BIN)/python -m benchmarks.real_model $(if $(GGUF),"$(GGUF)")

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: setup
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

demo: setup
	$(BIN)/worldgraph generate "A hospital floor with 4 patient rooms and a central hallway" -o $(WARD) --force
	$(BIN)/worldgraph crowd $(WARD) "5 visitors and 2 nurses" --name rounds --force
	$(BIN)/worldgraph check $(WARD)
	$(BIN)/worldgraph query $(WARD) -q 'SELECT ?r { ?r wg:type "patient_room" ; wg:leadsTo ?h . ?h wg:type "hallway" }'
	$(BIN)/worldgraph route $(WARD) --from patient_room_1 --to patient_room_4 --verify
	$(BIN)/worldgraph draw $(WARD) -o $(WARD).png --force
	$(BIN)/worldgraph export $(WARD) --to mjcf -o $(WARD)_mj --force
	$(BIN)/worldgraph run $(WARD) --scenario rounds --video $(WARD).gif --force
	@echo "See $(WARD).png and $(WARD).gif, or explore it: $(BIN)/worldgraph serve $(WARD) --open"

docs: setup
	$(BIN)/python -m docs.reference

bench: setup
	for name in graph placement buildings maps routes crowds runs batches; do $(BIN)/python -m benchmarks.$$name || exit; done

# Pins what is installed now. Run it after upgrading, once the tests pass.
constraints:
	$(BIN)/python -m pip list --format=freeze --exclude worldgraph --exclude pip --exclude setuptools > constraints.txt
