//! The other implementations that the project's own commands run. Each is installed by name in the
//! user's cache, unless a command is given for it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use pyspec_runtime::os::library::cache_folder;

use crate::header::Version;
use crate::implementation::Implementation;
use crate::setup;
use crate::supervisor::Limits;

const CONDA_CLIENTS: [&str; 3] = ["micromamba", "mamba", "conda"];
/// Its library is frozen into the program, which then needs no other file.
const RUSTPYTHON_FEATURES: &str = "freeze-stdlib,host_env,importlib,stdio,stdlib,threading";

pub struct Peer {
    /// The name of its executable, and its name on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// The Python that it aims at.
    pub target: Version,
    package: Package,
}

enum Package {
    CondaForge(&'static str),
    PyPi(&'static str),
    /// A crate, and the features that it is built with.
    CratesIo(&'static str, &'static str),
}

const fn peer(name: &'static str, title: &'static str, minor: u8, package: Package) -> Peer {
    Peer { name, title, target: Version(minor), package }
}

pub static PEERS: [Peer; 10] = [
    peer("python3.9", "CPython 3.9", 9, Package::CondaForge("python=3.9")),
    peer("python3.10", "CPython 3.10", 10, Package::CondaForge("python=3.10")),
    peer("python3.11", "CPython 3.11", 11, Package::CondaForge("python=3.11")),
    peer("python3.12", "CPython 3.12", 12, Package::CondaForge("python=3.12")),
    peer("python3.13", "CPython 3.13", 13, Package::CondaForge("python=3.13")),
    peer("python3.15", "CPython 3.15", 15, Package::CondaForge("python=3.15")),
    peer("pypy3", "PyPy", 9, Package::CondaForge("pypy3.9")),
    peer("micropython", "MicroPython", 4, Package::CondaForge("micropython")),
    peer("monty", "Monty", 14, Package::PyPi("pydantic-monty")),
    peer("rustpython", "RustPython", 14, Package::CratesIo("rustpython", RUSTPYTHON_FEATURES)),
];

impl Peer {
    pub fn named(name: &str) -> Result<&'static Self> {
        PEERS.iter().find(|peer| peer.name == name).with_context(|| {
            format!("`{name}` is not one of: {}", PEERS.each_ref().map(|it| it.name).join(", "))
        })
    }

    /// Installs the package, if an earlier run has not, and returns the implementation.
    fn provide(&self, limits: Limits) -> Result<Implementation> {
        let home = cache_folder().context("there is no home folder")?.join("peers");
        let folder = home.join(self.name);
        let (program, done) = (folder.join("bin").join(self.name), folder.join("installed"));
        fs::create_dir_all(&home)?;
        let lock = File::open(&home)?;
        lock.lock()?;
        if !done.exists() {
            eprintln!("installing {} in {}", self.title, folder.display());
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            self.package.install(&folder)?;
            fs::write(done, "")?;
        }
        Implementation::new(&[program], limits)
    }
}

impl Package {
    fn install(&self, folder: &Path) -> Result<()> {
        match *self {
            Self::CondaForge(name) => {
                let is_present = |it: &&str| Command::new(it).arg("--version").output().is_ok();
                let Some(client) = CONDA_CLIENTS.into_iter().find(is_present) else {
                    bail!("none of {} is on PATH", CONDA_CLIENTS.join(", "));
                };
                let options = [
                    "create",
                    "--quiet",
                    "--yes",
                    "--override-channels",
                    "--channel",
                    "conda-forge",
                ];
                run(Command::new(client).args(options).arg("--prefix").arg(folder).arg(name))
            }
            Self::PyPi(name) => {
                run(Command::new(setup::reference()?.executable).args(["-m", "venv"]).arg(folder))?;
                run(Command::new(folder.join("bin/pip")).args(["install", "--quiet", name]))
            }
            Self::CratesIo(name, features) => {
                let options = [
                    "install",
                    "--locked",
                    // RustPython's parser asks for a newer Rust than it needs.
                    "--ignore-rust-version",
                    "--no-default-features",
                    "--features",
                    features,
                    name,
                    "--root",
                ];
                run(Command::new("cargo").args(options).arg(folder))
            }
        }
    }
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status =
        command.stdout(io::stderr()).status().with_context(|| format!("cannot start {program}"))?;
    ensure!(status.success(), "{program} failed with {status}");
    Ok(())
}

// The option of the subcommands that run peers.
#[derive(clap::Args)]
pub struct Peers {
    /// Run this command for an implementation, such as `python3.9=/usr/bin/python3`, and do not
    /// install it
    #[arg(long = "use", value_name = "NAME=COMMAND", value_parser = parse_choice)]
    chosen: Vec<(&'static str, String)>,
}

fn parse_choice(text: &str) -> Result<(&'static str, String)> {
    let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
    Ok((Peer::named(name)?.name, command.into()))
}

impl Peers {
    pub fn start(&self, peer: &Peer, limits: Limits) -> Result<Implementation> {
        let implementation = match self.chosen.iter().rfind(|(name, _)| *name == peer.name) {
            Some((_, command)) => Implementation::parse(command, limits),
            None => peer.provide(limits),
        };
        let advice =
            || format!("cannot provide {}; `--use {}=COMMAND` names one", peer.title, peer.name);
        implementation.and_then(Implementation::probed).with_context(advice)
    }
}
