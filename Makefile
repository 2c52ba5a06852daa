# These hold user text such as `$2^{255}-19$`. $(value) keeps make from expanding it, and the
# recipes read it from the environment, so that the shell never parses it either.
# NAME and TARGET count only on the command line: WSL and cargo set them for other purposes.
from_command_line = $(if $(filter command,$(origin $1)),$(value $1))
export LIMBSMITH_PRIME := $(value PRIME)
export LIMBSMITH_OUT := $(or $(value OUT),out)
export LIMBSMITH_NAME := $(call from_command_line,NAME)
export LIMBSMITH_TARGET := $(call from_command_line,TARGET)
unexport PRIME OUT NAME TARGET
MAKEOVERRIDES :=

# The tests and the proofs start many Python processes, which should not each compile the source.
unexport PYTHONDONTWRITEBYTECODE

PYTHON ?= python3
BIN := .venv/bin

.PHONY: help gen check test test-all lint bench integration mutants tunings venv venv-dev

help:
	@echo 'make gen PRIME=p448 [TARGET=maax] [OUT=dir] [NAME=name]'
	@echo '               generate and prove; PRIME is a catalog name, an expression or a .py spec'
	@echo 'make check [OUT=dir] [NAME=name]'
	@echo '               decide the lemmas of the papers, and prove the generated files again as they now are'
	@echo 'make test      the quick tests; test-all adds the slow ones'
	@echo 'make lint      ruff and mypy'
	@echo 'make bench [ARGS=...]'
	@echo '               time the generated code beside other libraries'
	@echo 'make integration [ARGS=...]'
	@echo '               swap the generated code into libsodium, libsecp256k1 and OpenSSL, and run their tests'
	@echo 'make mutants [ARGS=...]'
	@echo '               mutate generated functions, and run each mutant that the checker accepts'
	@echo 'make tunings [ARGS=...]'
	@echo '               tune the curves of the catalog again on this CPU, and regenerate out/'

gen: $(if $(LIMBSMITH_PRIME),venv)
	@test -n "$$LIMBSMITH_PRIME" || { echo "Say which prime: make gen PRIME=p448, or PRIME='2^255 - 19'" >&2; exit 2; }
	@set -f; IFS=', '; set -- --out "$$LIMBSMITH_OUT"; \
	for target in $$LIMBSMITH_TARGET; do set -- "$$@" --target "$$target"; done; \
	test -z "$$LIMBSMITH_NAME" || set -- "$$@" --name "$$LIMBSMITH_NAME"; \
	exec $(BIN)/limbsmith gen "$$@" -- "$$LIMBSMITH_PRIME"

# OUT is a folder of generated folders, or one such folder. The ledger comes last, so it never buries a refusal.
check: venv
	@folder="$$LIMBSMITH_OUT$${LIMBSMITH_NAME:+/$$LIMBSMITH_NAME}"; \
	has_work() { for each; do for file in "$$each"/*.[Ss]; do test -e "$$file" && return; done; \
	grep -qs '"functions"' "$$each"/*.json && return; done; false; }; \
	set --; if has_work "$$folder"/*/; then set -- "$$folder"/*/; fi; \
	if test $$# = 0 || has_work "$$folder"; then set -- "$$folder" "$$@"; fi; \
	status=0; for each; do $(BIN)/limbsmith check -- "$$each" || status=$$?; done; \
	test $$status = 0 || exit $$status; exec $(BIN)/limbsmith lemmas

test: venv-dev
	$(BIN)/python -m pytest -n 2 -m 'not slow' $(ARGS)

test-all: venv-dev
	$(BIN)/python -m pytest -n 2 $(ARGS)

lint: venv-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: venv-dev
	$(BIN)/python -m tools.bench $(ARGS)

integration: venv-dev
	$(BIN)/python -m tools.integration $(ARGS)

mutants: venv-dev
	$(BIN)/python -m tools.campaign $(ARGS)

CURVES := p25519 p448 p251_9 p444_17 p506_45 p510_75 p521_1

tunings: venv
	for curve in $(CURVES); do \
	$(BIN)/limbsmith tune $$curve --seconds 120 $(ARGS) --out gen/limbsmith/catalog || exit; done
	$(BIN)/limbsmith gen p448
	$(BIN)/limbsmith gen p25519

venv venv-dev:
	@command -v $(PYTHON) >/dev/null || { echo 'limbsmith needs Python 3.11 or newer, and $(PYTHON) was not found.' >&2; exit 2; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	echo "limbsmith needs Python 3.11 or newer, not $$($(PYTHON) -V 2>&1). Name one: make PYTHON=python3.12 ..." >&2; exit 2; }
	@$(PYTHON) .ci/setup_venv.py $(if $(filter venv-dev,$@),--dev)
