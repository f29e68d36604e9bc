PYTHON ?= $(shell python3.11 --version >/dev/null 2>&1 && echo python3.11 || echo python3)
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint

demo: $(READY)
	$(BIN)/pinewilt demo

test: $(READY)
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# mmengine asks for the OpenCV build that needs libGL, which a bare Linux lacks. Both builds own the same files.
$(READY): pyproject.toml projects/pwd/mmcv_ext.py
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -e ".[dev]"
	$(BIN)/python -m pip uninstall -y opencv-python opencv-python-headless
	$(BIN)/python -m pip install --no-deps opencv-python-headless
	touch $@
