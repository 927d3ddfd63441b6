//! Forks a worker, gathers its output, holds it to its limits and says how it ended.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, PipeReader, Read, Seek};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use pyspec_client::{Limit, Outcome, Request, Response};
use pyspec_modules::posixmodule;
use pyspec_runtime::os::fcntl::{self, FcntlArg, OFlag};
use pyspec_runtime::os::poll::{PollFd, PollFlags, PollTimeout, poll};
use pyspec_runtime::os::raw::{self, Disposition};
use pyspec_runtime::os::sys::prctl;
use pyspec_runtime::os::sys::resource::{Resource, getrlimit, setrlimit};
use pyspec_runtime::os::sys::signal::{SigSet, SigmaskHow, Signal, killpg};
use pyspec_runtime::os::sys::signalfd::{SfdFlags, SignalFd};
use pyspec_runtime::os::unistd::{self, Pid};
use pyspec_runtime::os::{Fd, c};
use pyspec_runtime::python::pylifecycle::{
    BUG_STATUS, NOT_IMPLEMENTED_PREFIX, NOT_IMPLEMENTED_STATUS,
};

use super::worker::{self, Note, Notes, Script};
use crate::embedded::{file_in_memory, out_of_the_way};
use crate::supervisor::memory_of_family;

/// How often a worker's memory is measured. A limit of the kernel's would count addresses that are
/// only reserved, and would show as a `MemoryError`, which a program can catch and so go astray.
const MEMORY_INTERVAL: Duration = Duration::from_millis(5);

/// The signals that the server waits for: the end of a worker, and requests to stop.
pub struct Signals {
    arrivals: SignalFd,
    original_mask: SigSet,
    stop: Cell<Option<i32>>,
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.arrivals.as_fd()
    }
}

impl Signals {
    pub fn take_over() -> Result<Self> {
        use Signal::*;
        raw::set_disposition(c::SIGCHLD, Disposition::Default)?;
        let wanted = SigSet::from_iter([SIGCHLD, SIGINT, SIGTERM, SIGHUP]);
        let original_mask = wanted.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        let arrivals = SignalFd::with_flags(&wanted, SfdFlags::SFD_NONBLOCK)?;
        Ok(Self { arrivals, original_mask, stop: Cell::new(None) })
    }

    pub fn told_to_stop(&self) -> Option<i32> {
        self.stop.get()
    }

    /// Waits for a signal, for one of `sources` to be readable or for the time to pass. Says
    /// whether a source is ready.
    fn wait(&self, sources: &[BorrowedFd<'_>], time: PollTimeout) -> io::Result<bool> {
        let all = sources.iter().copied().chain([self.as_fd()]);
        let mut polled: Vec<_> = all.map(|it| PollFd::new(it, PollFlags::POLLIN)).collect();
        poll(&mut polled, time)?;
        if polled.pop().and_then(|it| it.any()) == Some(true) {
            while let Some(arrival) = self.arrivals.read_signal()? {
                let signal = arrival.ssi_signo as i32;
                self.stop.set(self.stop.get().or((signal != c::SIGCHLD).then_some(signal)));
            }
        }
        Ok(polled.iter().any(|it| it.any() == Some(true)))
    }

    /// Says whether `source` is readable before the server is told to stop.
    pub fn wait_for(&self, source: BorrowedFd<'_>) -> io::Result<bool> {
        while self.stop.get().is_none() && !self.wait(&[source], PollTimeout::NONE)? {}
        Ok(self.stop.get().is_none())
    }
}

/// One of a worker's output streams.
struct Capture {
    /// Empty once it has ended or passed the limit.
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
    limit: usize,
    has_overflowed: bool,
}

impl Capture {
    /// Also returns the end that the worker writes to.
    fn new(limit: usize) -> io::Result<(Self, OwnedFd)> {
        let (reader, writer) = io::pipe()?;
        fcntl::fcntl(&reader, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        let capture = Self { pipe: Some(reader), bytes: Vec::new(), limit, has_overflowed: false };
        Ok((capture, writer.into()))
    }

    fn read_what_is_ready(&mut self) -> io::Result<()> {
        let Some(pipe) = &self.pipe else { return Ok(()) };
        let room = ((self.limit - self.bytes.len()) as u64).saturating_add(1);
        match pipe.take(room).read_to_end(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
            read => read?,
        };
        self.has_overflowed = self.bytes.len() > self.limit;
        self.bytes.truncate(self.limit);
        self.pipe = None;
        Ok(())
    }
}

/// A worker, with every process that it starts.
struct Group {
    leader: i32,
    status: Option<ExitStatus>,
    /// Resident bytes: as last measured or, once the worker has ended, at its peak.
    memory: u64,
}

impl Group {
    fn reap_if_ended(&mut self) -> io::Result<()> {
        if let (1.., status, usage) = raw::wait4(self.leader, c::WNOHANG)? {
            self.status = Some(ExitStatus::from_raw(status));
            self.memory = (usage.ru_maxrss as u64) << 10;
        }
        Ok(())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = killpg(Pid::from_raw(self.leader), Signal::SIGKILL);
        if self.status.is_none() {
            // It may not have made its group yet, or have left it.
            let _ = raw::kill(self.leader, c::SIGKILL).and_then(|()| raw::wait4(self.leader, 0));
        }
    }
}

pub struct Supervisor<'a> {
    signals: &'a Signals,
    /// The server's descriptors, which a worker closes.
    private: Vec<Fd>,
    /// The most that a worker has resident before its program allocates anything.
    own_memory: u64,
}

impl<'a> Supervisor<'a> {
    pub fn new(signals: &'a Signals, private: Vec<Fd>) -> Result<Self> {
        let status = fs::read_to_string("/proc/self/status").context("cannot read /proc")?;
        let kilobytes = |field: &str| {
            let value = status.lines().find_map(|it| it.strip_prefix(field)?.strip_suffix("kB"));
            value.and_then(|it| it.trim().parse::<u64>().ok()).context("cannot understand /proc")
        };
        let total = kilobytes("RssAnon:")? + kilobytes("VmExe:")? + kilobytes("VmLib:")?;
        Ok(Self { signals, private, own_memory: total << 10 })
    }

    pub fn run(&self, script: &Script<'_>, request: &Request, time: Duration) -> Result<Response> {
        let (input, mut notes) = (file_in_memory()?, file_in_memory()?);
        input.write_all_at(request.input.as_bytes(), 0)?;
        let (output, output_end) = Capture::new(request.limits.output)?;
        let (errors, errors_end) = Capture::new(request.limits.output)?;
        let (streams, mut captures) = ([input.into(), output_end, errors_end], [output, errors]);

        posixmodule::before_fork();
        let forked = raw::fork();
        if forked == Ok(0) {
            drop(captures);
            let Ok(notes) = self.isolate(streams, notes) else { raw::exit_at_once(BUG_STATUS) };
            worker::run(script, request, notes);
        }
        posixmodule::after_fork_in_parent();
        drop(streams);

        let group = Group { leader: forked.context("cannot fork")?, status: None, memory: 0 };
        let ending = self.gather(group, &mut captures, time, request.limits.memory)?;
        notes.rewind()?;
        Ok(respond(ending, captures, &io::read_to_string(notes)?))
    }

    /// Gives a new worker its own streams and process group.
    fn isolate(&self, streams: [OwnedFd; 3], notes: File) -> Result<&'static Notes> {
        worker::redirect(streams.each_ref().map(Fd::of))?;
        self.private.iter().try_for_each(|private| private.close())?;
        let notes = Notes::new(out_of_the_way(notes)?);
        unistd::setpgid(Pid::from_raw(0), Pid::from_raw(0))?;
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        self.signals.original_mask.thread_set_mask()?;
        setrlimit(Resource::RLIMIT_CORE, 0, getrlimit(Resource::RLIMIT_CORE)?.1)?;
        Ok(notes)
    }

    /// Reads until the worker has ended, or must be stopped at a limit.
    fn gather(
        &self,
        mut group: Group,
        captures: &mut [Capture; 2],
        time: Duration,
        memory: u64,
    ) -> Result<Result<ExitStatus, Limit>> {
        let (started, most_memory) = (Instant::now(), self.own_memory.saturating_add(memory));
        let mut measured = started;
        loop {
            let open: Vec<_> = captures.iter().flat_map(|it| &it.pipe).map(AsFd::as_fd).collect();
            self.signals.wait(&open, MEMORY_INTERVAL.try_into()?)?;
            anyhow::ensure!(self.signals.told_to_stop().is_none(), "the server was told to stop");
            // All that the worker wrote is in the pipes before it ends.
            group.reap_if_ended()?;
            captures.iter_mut().try_for_each(Capture::read_what_is_ready)?;
            if group.status.is_none() && measured.elapsed() >= MEMORY_INTERVAL {
                (group.memory, measured) =
                    (memory_of_family(Pid::from_raw(group.leader)), Instant::now());
            }
            match group.status {
                _ if captures.iter().any(|it| it.has_overflowed) => return Ok(Err(Limit::Output)),
                _ if group.memory > most_memory => return Ok(Err(Limit::Memory)),
                Some(status) => return Ok(Ok(status)),
                None if started.elapsed() >= time => return Ok(Err(Limit::Time)),
                None => {}
            }
        }
    }
}

fn respond(ending: Result<ExitStatus, Limit>, captures: [Capture; 2], notes: &str) -> Response {
    let [output, errors] = captures.map(|it| it.bytes);
    let mut response = Response {
        output: String::from_utf8_lossy(&output).into(),
        output_bytes: str::from_utf8(&output).is_err().then_some(output),
        stderr: String::from_utf8_lossy(&errors).into(),
        ..Response::default()
    };
    let mut ending = ending;
    for note in notes.lines().flat_map(serde_json::from_str) {
        match note {
            Note::Raised(exception) => response.exception = Some(exception),
            Note::OutOfSteps => ending = Err(Limit::Steps),
            Note::CannotStart(error) => response.outcome = Outcome::Error { error },
        }
    }
    match ending {
        _ if response.outcome != Outcome::Finished => {}
        Err(limit) => response.outcome = Outcome::Limit { limit },
        Ok(status) => {
            (response.status, response.signal) = (status.code(), status.signal());
            response.outcome = judge(&response);
        }
    }
    response
}

/// Whether a worker that ended by itself has given Python's answer.
fn judge(response: &Response) -> Outcome {
    let raised = |name| response.exception.as_ref().is_some_and(|it| it.kind == name);
    let said = |text| response.stderr.contains(text);
    let corners = response.stderr.lines().filter_map(|it| it.split_once(NOT_IMPLEMENTED_PREFIX));
    let missing: Vec<String> = corners.map(|(_, corner)| corner.into()).collect();
    match (response.status, response.signal) {
        (Some(NOT_IMPLEMENTED_STATUS), _) if !missing.is_empty() => {
            Outcome::NotImplemented { missing }
        }
        (Some(BUG_STATUS), _) if said("this is a bug in pyspec") => {
            Outcome::Error { error: "pyspec has crashed: see `stderr`".into() }
        }
        (_, Some(c::SIGABRT)) if said("memory allocation of ") => {
            Outcome::Limit { limit: Limit::Memory }
        }
        (_, Some(c::SIGINT)) if raised("KeyboardInterrupt") => Outcome::Finished,
        (_, Some(signal)) => {
            let name = raw::strsignal(signal);
            Outcome::Error { error: format!("ended by signal {signal} ({})", name.display()) }
        }
        _ => Outcome::Finished,
    }
}
