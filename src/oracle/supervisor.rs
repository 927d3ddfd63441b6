//! Runs a process within limits, and leaves none of its descendants behind.
//!
//! Memory is measured from outside, as the resident size of the process and its descendants. A
//! limit on the address space would stop JavaScript engines and JITs, which reserve far more than
//! they use.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{Id, WaitPidFlag, WaitStatus, waitid, waitpid};
use nix::unistd::Pid;

/// How often, in milliseconds, the limits and Ctrl-C are looked at.
const TICK: u8 = 20;

/// The number of the signal that has asked this process to end, or 0. It is set by [`take_charge`].
static INTERRUPTION: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// In bytes, for each stream.
    pub output: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(30), memory: 2 << 30, output: 16 << 20 }
    }
}

/// How a process ended: by itself, or because it passed the limit that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded(usize),
    OutOfMemory(u64),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exited(status) => match (status.code(), status.signal().map(Signal::try_from)) {
                (Some(code), _) => write!(f, "ended with status {code}"),
                (_, Some(Ok(signal))) => write!(f, "was killed by {signal}"),
                _ => write!(f, "ended with {status}"),
            },
            Self::TimedOut(time) => write!(f, "still running after {} seconds", time.as_secs_f64()),
            Self::Flooded(bytes) => write!(f, "printed more than {} MiB", bytes >> 20),
            Self::OutOfMemory(bytes) => write!(f, "used more than {} MiB of memory", bytes >> 20),
        }
    }
}

/// What a process left.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// From now on Ctrl-C, SIGTERM and SIGHUP do not end this process: they make every [`supervise`]
/// fail. And a descendant that loses its parent is adopted, for [`kill_strays`] to find.
pub fn take_charge() -> Result<()> {
    let flag = Arc::new(AtomicUsize::new(0));
    if INTERRUPTION.set(flag.clone()).is_ok() {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
            signal_hook::flag::register_usize(signal as i32, flag.clone(), signal as usize)?;
        }
        nix::sys::prctl::set_child_subreaper(true)?;
    }
    Ok(())
}

/// The signal that has asked this process to end.
pub fn interruption() -> Option<u8> {
    Some(INTERRUPTION.get()?.load(Ordering::Relaxed) as u8).filter(|&signal| signal != 0)
}

/// Kills what is left of the processes that this one started, such as those that have left their
/// process group.
pub fn kill_strays() {
    if INTERRUPTION.get().is_none() {
        return;
    }
    // Each death hands us the next generation.
    let bury =
        |&child: &Pid| kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None)).is_ok();
    while children(Pid::this()).into_iter().filter(bury).count() > 0 {}
}

/// Runs `command` with `input` on its standard input, until it ends or passes a limit. If it leads
/// a process group, the whole group is then killed. Ctrl-C is an error: see [`interruption`].
pub fn supervise(command: &mut Command, input: &[u8], limits: Limits) -> Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let spawned = command.spawn();
    let mut child =
        spawned.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    feed(&mut child, input);
    let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
    let mut streams = pipes.map(|pipe| Stream { pipe: pipe.map(File::from), bytes: Vec::new() });

    let pid = Pid::from_raw(child.id() as i32);
    let stopped = watch(pid, &mut streams, limits, start);
    if !matches!(stopped, Ok(None)) {
        family(pid).into_iter().for_each(|member| _ = kill(member, Signal::SIGKILL));
    }
    // The child is not yet reaped, so its number cannot have gone to another group.
    let has_group = killpg(pid, Signal::SIGKILL).is_ok();
    let status = child.wait()?;
    while has_group && waitpid(Pid::from_raw(-pid.as_raw()), None).is_ok() {}

    let [stdout, stderr] = streams.map(|stream| stream.bytes);
    Ok(Run {
        ending: stopped?.unwrap_or(Ending::Exited(status)),
        stdout,
        stderr,
        time: start.elapsed(),
    })
}

fn feed(child: &mut Child, input: &[u8]) {
    if let Some(mut stdin) = child.stdin.take().filter(|_| !input.is_empty()) {
        let input = input.to_vec();
        // A program need not read its input, so a broken pipe is no error.
        thread::spawn(move || stdin.write_all(&input));
    }
}

struct Stream {
    /// Dropped at its end.
    pipe: Option<File>,
    bytes: Vec<u8>,
}

/// Collects output until the process ends, or must be stopped for the reason that is returned. It
/// does not wait for the pipes to close, since a descendant may hold them.
fn watch(
    pid: Pid,
    streams: &mut [Stream],
    limits: Limits,
    start: Instant,
) -> Result<Option<Ending>> {
    let tick = Duration::from_millis(TICK.into());
    let (mut next_look, mut pause, mut has_ended) = (tick, Duration::from_micros(50), false);
    loop {
        if interruption().is_some() {
            bail!("interrupted");
        }
        let has_read = read_ready(streams, if has_ended { 0 } else { TICK })?;
        if streams.iter().any(|stream| stream.bytes.len() > limits.output) {
            return Ok(Some(Ending::Flooded(limits.output)));
        }
        if has_ended && !has_read {
            return Ok(None);
        }
        let flags = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
        // `nix` cannot name a real-time signal, and fails if one has killed the process.
        if !has_ended && waitid(Id::Pid(pid), flags) != Ok(WaitStatus::StillAlive) {
            has_ended = true;
            _ = killpg(pid, Signal::SIGKILL);
        }
        if !has_ended && start.elapsed() >= next_look {
            next_look = start.elapsed() + tick;
            if start.elapsed() >= limits.time {
                return Ok(Some(Ending::TimedOut(limits.time)));
            }
            if memory_of_family(pid) > limits.memory {
                return Ok(Some(Ending::OutOfMemory(limits.memory)));
            }
        }
        // The pipes nearly always close because the process is about to end.
        if !has_ended && streams.iter().all(|stream| stream.pipe.is_none()) {
            thread::sleep(pause);
            pause = tick.min(pause * 2);
        }
    }
}

/// Waits for an open stream to be ready, reads once from each that is, and says whether any was.
fn read_ready(streams: &mut [Stream], milliseconds: u8) -> io::Result<bool> {
    let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref());
    let mut polled: Vec<_> = pipes.map(|it| PollFd::new(it.as_fd(), PollFlags::POLLIN)).collect();
    if polled.is_empty() {
        return Ok(false);
    }
    match poll(&mut polled, milliseconds) {
        Err(Errno::EINTR) => return Ok(true),
        result => result?,
    };
    let ready: Vec<bool> = polled.iter().map(|it| it.any() != Some(false)).collect();
    let open = streams.iter_mut().filter(|stream| stream.pipe.is_some());
    for (stream, _) in open.zip(&ready).filter(|(_, is_ready)| **is_ready) {
        let mut buffer = [0; 1 << 14];
        match stream.pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer)) {
            Ok(0) => stream.pipe = None,
            Ok(count) => stream.bytes.extend_from_slice(&buffer[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(ready.contains(&true))
}

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    let numbers: String = lists.collect();
    numbers.split_whitespace().filter_map(|it| it.parse().ok()).map(Pid::from_raw).collect()
}

/// The resident bytes of a process and its descendants.
pub(crate) fn memory_of_family(root: Pid) -> u64 {
    family(root).into_iter().filter_map(resident_size).sum()
}

/// A process and its descendants.
fn family(root: Pid) -> Vec<Pid> {
    let (mut members, mut done) = (vec![root], 0);
    while let Some(&member) = members.get(done) {
        members.extend(children(member));
        done += 1;
    }
    members
}

fn resident_size(pid: Pid) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}
