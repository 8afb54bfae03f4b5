# `make run` and `make test` are all that a fresh machine needs.

SHELL := /usr/bin/env bash
export NEMOCITY_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/nemocity/tools
export PATH := $(NEMOCITY_TOOLS)/bin:$(NEMOCITY_TOOLS)/rust/bin:$(PATH)

SITE := target/site/hash.txt
SITE_SOURCES := Cargo.toml Cargo.lock $(shell find app frontend crates style public -type f)
REFERENCE := crates/mind/reference
PYTHON_LINT := PYTHONPATH="$(NEMOCITY_TOOLS)/python-lint" python3 -m
PYTHON_REFERENCE := PYTHONPATH="$(NEMOCITY_TOOLS)/python-reference" python3

.PHONY: run build setup test shots lint test-tools fixtures benchmark score
.NOTPARALLEL:

run: build
	target/release/nemocity serve

build: $(SITE)
	cargo build --release --locked --package server

# Without --split the build succeeds and no island works.
$(SITE): $(SITE_SOURCES) | setup
	cargo leptos build --release --frontend-only --split --precompress

setup:
	@scripts/setup

test-tools:
	@scripts/setup --tests

test: test-tools build
	cargo test --locked --workspace
	cd end2end && npx playwright test --project tests

# A contact sheet of all kinds, and views of three cities, in target/shots.
shots: test-tools build
	cd end2end && npx playwright test --project shots

# The tiny checkpoints, and the logits that transformers computes from them.
fixtures:
	@scripts/setup --reference
	$(PYTHON_REFERENCE) $(REFERENCE)/fixtures.py

# City hall's accuracy by group, and its speed beside llama.cpp's server.
score:
	@scripts/setup --peer
	@scripts/score

# Nemotron at full size on this machine's GPU, beside transformers.
benchmark: export CITY_DEVICE ?= cuda
benchmark:
	@scripts/setup --reference
	$(PYTHON_REFERENCE) $(REFERENCE)/benchmark.py --device $(CITY_DEVICE) $(if $(LAYERS),--layers='$(LAYERS)')

lint: test-tools
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	cargo clippy --locked --package frontend --all-targets --target wasm32-unknown-unknown -- --deny warnings
	shellcheck scripts/* .ci/run
	cd $(REFERENCE) && $(PYTHON_LINT) ruff format --check && $(PYTHON_LINT) ruff check && $(PYTHON_LINT) mypy .
	cd end2end && npm run --silent lint
