//! The command line of `pyspec-oracle`.

use std::num::NonZero;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::supervisor;

/// Each subcommand is the `Args` of a module. Its doc comment is the help, and its `run` returns
/// whether all is as expected.
macro_rules! subcommands {
    ($($name:ident($args:ty),)*) => {
        /// Conformance tools for implementations of Python 3.14.
        ///
        /// The exit status is 0 when all is as expected, 1 for differences, and 2 for an error of
        /// usage or set-up.
        #[derive(Parser)]
        #[command(name = "pyspec-oracle", version)]
        enum Command {
            $($name($args),)*
        }

        impl Command {
            fn run(self) -> Result<bool> {
                match self {
                    $(Self::$name(args) => args.run(),)*
                }
            }
        }
    };
}

subcommands! {
    Conform(crate::conform::Args),
    Diff(crate::diff::Args),
    Export(crate::export::Args),
    Fuzz(crate::fuzz::Args),
    Reduce(crate::reduce::Args),
    Bless(crate::bless::Args),
    Explain(crate::explain::Args),
    Headers(crate::headers::Args),
    Scoreboard(crate::scoreboard::Args),
    Opcodes(crate::opcodes::Args),
    Portable(crate::portable::Args),
    Serve(crate::serve::Args),
    Setup(crate::setup::Args),
    Show(crate::show::Args),
}

// The option of every subcommand that works in parallel.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Jobs {
    /// How many programs to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

impl Jobs {
    pub fn pool(self) -> Result<ThreadPool> {
        let builder = ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, NonZero::get));
        Ok(builder.stack_size(crate::syntax::STACK_SIZE).build()?)
    }
}

pub fn main() -> ExitCode {
    let result = Command::parse().run();
    supervisor::kill_strays();
    match (result, supervisor::interruption()) {
        (_, Some(signal)) => ExitCode::from(128 + signal),
        (Ok(true), _) => ExitCode::SUCCESS,
        (Ok(false), _) => ExitCode::from(1),
        (Err(error), _) => {
            eprintln!("pyspec-oracle: {error:#}");
            ExitCode::from(2)
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_subcommand_is_well_formed() {
        <super::Command as clap::CommandFactory>::command().debug_assert();
    }
}
