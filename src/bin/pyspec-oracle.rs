//! Conformance tools for implementations of Python.

fn main() -> std::process::ExitCode {
    pyspec_oracle::cli::main()
}
