# `make run` and `make test` are all that a fresh machine needs.

SHELL := /usr/bin/env bash
export NEMOCITY_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/nemocity/tools
export PATH := $(NEMOCITY_TOOLS)/bin:$(NEMOCITY_TOOLS)/rust/bin:$(PATH)

SITE := target/site/hash.txt
SITE_SOURCES := Cargo.toml Cargo.lock $(shell find app frontend crates style public -type f)

.PHONY: run build setup test shots lint test-tools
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

lint: test-tools
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	cargo clippy --locked --package frontend --all-targets --target wasm32-unknown-unknown -- --deny warnings
	shellcheck scripts/* .ci/run
	cd end2end && npm run --silent lint
