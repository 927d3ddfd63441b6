#!/bin/sh
# The wrapper of rustc under `cargo xtask coverage`. It instruments the interpreter's crates alone.
# The modules are among them because they hold copies of the runtime's generic functions.
case "$CARGO_CRATE_NAME" in
pyspec | pyspec_parser | pyspec_runtime | pyspec_modules) exec "$@" -C instrument-coverage ;;
*) exec "$@" ;;
esac
