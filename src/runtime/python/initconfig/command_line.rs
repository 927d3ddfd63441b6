//! What each option of the command line sets, and the help that lists them.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::{Config, Program, Status};
use crate::os;
use crate::python::getopt::{CommandOption, Options};
use crate::python::getversion::{VERSION, long_version};

const OPTIONS_HELP: &str = include_str!("help/options.txt");
const ENVIRONMENT_HELP: &str = include_str!("help/environment.txt");
const XOPTIONS_HELP: &str = include_str!("help/xoptions.txt");

/// What the command line asks for, beyond the settings that it decides alone.
#[derive(Default)]
pub(super) struct Requests {
    pub warnoptions: Vec<OsString>,
    pub random_hash: bool,
    print_version: u32,
}

fn show(text: String) -> Status {
    os::write_stdout(text);
    Status::Exit(0)
}

impl Config {
    /// CPython: Python/initconfig.c:2889 config_parse_cmdline
    pub(super) fn parse_command_line(&mut self, argv: &[OsString]) -> Result<Requests, Status> {
        let name = argv.first().map_or("pyspec".into(), |name| name.to_string_lossy());
        let usage = format!("usage: {name} [option] ... [-c cmd | -m mod | file | -] [arg] ...\n");
        let refuse = |complaint: &str| {
            os::write_stderr(format!(
                "{complaint}\n{usage}Try `python -h' for more information.\n"
            ));
            Status::Exit(2)
        };
        let (mut options, mut requests) = (Options::new(argv), Requests::default());
        while let Some(option) = self.next_option(&mut options) {
            match option {
                CommandOption::Switch(b'h' | b'?') => return Err(show(usage + OPTIONS_HELP)),
                CommandOption::Switch(letter) => self.apply_switch(letter, &mut requests),
                CommandOption::WithArgument(b'c', code) => {
                    self.program = Program::Command([code, OsStr::new("\n")].into_iter().collect());
                }
                CommandOption::WithArgument(b'm', it) => self.program = Program::Module(it.into()),
                CommandOption::WithArgument(b'W', filter) => {
                    requests.warnoptions.push(filter.into())
                }
                CommandOption::WithArgument(_, option) => self.xoptions.push(option.into()),
                CommandOption::CheckHashBasedPycs(mode) => {
                    let known = ["default", "always", "never"].into_iter().find(|it| mode == *it);
                    self.check_hash_pycs_mode = known.ok_or_else(|| {
                        refuse("--check-hash-based-pycs must be one of 'default', 'always', or 'never'")
                    })?;
                }
                CommandOption::HelpAll => {
                    return Err(show(format!(
                        "{usage}{OPTIONS_HELP}\n{ENVIRONMENT_HELP}\n{XOPTIONS_HELP}"
                    )));
                }
                CommandOption::HelpEnvironment => return Err(show(ENVIRONMENT_HELP.into())),
                CommandOption::HelpXOptions => return Err(show(XOPTIONS_HELP.into())),
                CommandOption::MissingLongOption => {
                    os::write_stderr("Expected long option\n");
                    break;
                }
                CommandOption::Invalid(complaint) => return Err(refuse(&complaint)),
            }
        }
        match requests.print_version {
            0 => self.update_argv(argv.get(options.index..).unwrap_or_default()),
            1 => return Err(show(format!("Python {VERSION}\n"))),
            _ => return Err(show(format!("Python {}\n", long_version()))),
        }
        Ok(requests)
    }

    /// After `-c` or `-m`, the rest belongs to the program.
    fn next_option<'a>(&self, options: &mut Options<'a>) -> Option<CommandOption<'a>> {
        if self.program == Program::Stdin { options.next() } else { None }
    }

    fn apply_switch(&mut self, letter: u8, requests: &mut Requests) {
        match letter {
            b'b' => self.bytes_warning += 1,
            b'B' => self.write_bytecode = false,
            b'd' => self.parser_debug += 1,
            b'E' => self.use_environment = false,
            b'i' => {
                self.interactive += 1;
                self.inspect.set(self.interactive);
            }
            b'I' => {
                self.isolated = true;
                b"EPs".iter().for_each(|&implied| self.apply_switch(implied, requests));
            }
            b'O' => self.optimization_level += 1,
            b'P' => self.safe_path = true,
            b'q' => self.quiet += 1,
            b'R' => requests.random_hash = true,
            b's' => self.user_site_directory = false,
            b'S' => self.site_import = false,
            b'u' => self.buffered_stdio = false,
            b'v' => self.verbose += 1,
            b'V' => requests.print_version += 1,
            b'x' => self.skip_source_first_line = true,
            _ => {}
        }
    }

    /// Makes `sys.argv` from what follows the options.
    ///
    /// CPython: Python/initconfig.c:3252 config_update_argv
    fn update_argv(&mut self, rest: &[OsString]) {
        self.argv = rest.to_vec();
        match (&self.program, rest.first()) {
            (Program::Command(_), _) => self.argv.insert(0, "-c".into()),
            (Program::Module(_), _) => self.argv.insert(0, "-m".into()),
            (_, None) => self.argv.push("".into()),
            (_, Some(name)) if name == "-" => {}
            (_, Some(name)) => self.program = Program::File(absolute_path(name)),
        }
    }
}

/// Joins a path to the current directory without tidying it.
///
/// CPython: Python/fileutils.c:2185 _Py_abspath
fn absolute_path(path: &OsStr) -> PathBuf {
    match os::env::current_dir() {
        Ok(current) if path.is_empty() || path == "." => current,
        Ok(current) => current.join(path),
        Err(_) => path.into(),
    }
}
