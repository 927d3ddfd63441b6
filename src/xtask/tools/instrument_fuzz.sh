#!/bin/sh
# The wrapper of rustc under `cargo xtask fuzz`. It adds the counters that guide libFuzzer to the
# workspace's crates alone, so that the dependencies of a debug build serve as they are.
case "$CARGO_CRATE_NAME" in
pyspec_macros | build_script_*) exec "$@" ;;
esac
exec "$@" -C passes=sancov-module \
    -C llvm-args=-sanitizer-coverage-level=3 \
    -C llvm-args=-sanitizer-coverage-inline-8bit-counters \
    -C llvm-args=-sanitizer-coverage-pc-table \
    -C llvm-args=-sanitizer-coverage-trace-compares
