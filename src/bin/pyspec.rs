//! The interpreter, with the command line of `python3.14`.
#![cfg_attr(not(test), no_main)]

pyspec_modules::entry_point!(pyspec_modules::pymain::main);
