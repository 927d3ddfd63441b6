//! Splits the interpreter's command line into options.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

const SWITCHES: &[u8] = b"bBdEhiIOPqRsStuvVx?";
const WITH_ARGUMENT: &[u8] = b"cmWX";

pub enum CommandOption<'a> {
    Switch(u8),
    WithArgument(u8, &'a OsStr),
    CheckHashBasedPycs(&'a OsStr),
    HelpAll,
    HelpEnvironment,
    HelpXOptions,
    /// A lone `-` among the letters, which ends the options with a complaint.
    MissingLongOption,
    Invalid(String),
}

/// Yields the options that precede the program.
pub struct Options<'a> {
    argv: &'a [OsString],
    /// The first argument that has not been read: C's `_PyOS_optind`.
    pub index: usize,
    /// What is left of a group of letters.
    letters: &'a [u8],
}

impl<'a> Options<'a> {
    pub fn new(argv: &'a [OsString]) -> Self {
        Self { argv, index: 1, letters: b"" }
    }

    fn next_argument(&mut self) -> Option<&'a OsStr> {
        self.argv.get(self.index).map(OsString::as_os_str).inspect(|_| self.index += 1)
    }

    fn long_option(&mut self) -> CommandOption<'a> {
        let whole = self.argv[self.index - 1].display();
        match std::mem::take(&mut self.letters) {
            b"" => CommandOption::MissingLongOption,
            b"help-all" => CommandOption::HelpAll,
            b"help-env" => CommandOption::HelpEnvironment,
            b"help-xoptions" => CommandOption::HelpXOptions,
            b"check-hash-based-pycs" => match self.next_argument() {
                Some(mode) => CommandOption::CheckHashBasedPycs(mode),
                None => {
                    CommandOption::Invalid(format!("Argument expected for the {whole} options"))
                }
            },
            _ => CommandOption::Invalid(format!("Unknown option: {whole}")),
        }
    }

    fn short_option(&mut self, letter: u8) -> CommandOption<'a> {
        if SWITCHES.contains(&letter) {
            return CommandOption::Switch(letter);
        }
        let shown = char::from(letter);
        if !WITH_ARGUMENT.contains(&letter) {
            return CommandOption::Invalid(format!("Unknown option: -{shown}"));
        }
        let attached = Some(std::mem::take(&mut self.letters)).filter(|rest| !rest.is_empty());
        match attached.map(OsStr::from_bytes).or_else(|| self.next_argument()) {
            Some(argument) => CommandOption::WithArgument(letter, argument),
            None => CommandOption::Invalid(format!("Argument expected for the -{shown} option")),
        }
    }
}

impl<'a> Iterator for Options<'a> {
    type Item = CommandOption<'a>;

    /// CPython: Python/getopt.c:60 _PyOS_GetOpt
    fn next(&mut self) -> Option<Self::Item> {
        if self.letters.is_empty() {
            let argument = self.argv.get(self.index)?.as_bytes();
            let letters = argument.strip_prefix(b"-").filter(|letters| !letters.is_empty())?;
            self.index += 1;
            self.letters = match letters {
                b"-" => return None,
                b"-help" => b"h",
                b"-version" => b"V",
                _ => letters,
            };
        }
        let letter = *self.letters.split_off_first()?;
        Some(if letter == b'-' { self.long_option() } else { self.short_option(letter) })
    }
}
