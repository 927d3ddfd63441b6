//! The backtracking matcher: C's `sre_lib.h`.
//!
//! Where C calls itself to try the rest of a pattern, this pushes a [`Choice`] that says what to
//! do if the rest fails. Groups are saved and restored exactly where C does it, since what a
//! failed attempt leaves in them can be seen. The matcher touches no object, and pauses now and
//! then so that its caller can let go of the text and handle signals.

use std::collections::TryReserveError;
use std::ops::Range;

use super::characters::{Case, Character, NEWLINE, Test};
use super::first::{FirstCharacters, required_text};
use super::program::{Anchor, Bounds, Enclosure, Greed, Instruction, Program, Start};

/// The number of steps between pauses.
const FUEL: usize = 1 << 14;
const UNSET: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Mode {
    #[default]
    Match,
    FullMatch,
    Search,
}

pub enum Progress {
    Found(Range<usize>),
    NotFound,
    Paused,
}

/// Where matching goes on: the index of an instruction, and a position in the text.
#[derive(Clone, Copy)]
struct Point {
    pc: usize,
    at: usize,
}

impl Point {
    #[inline]
    fn next(self) -> Self {
        self.jump(self.pc + 1)
    }

    #[inline]
    fn jump(self, pc: usize) -> Self {
        Self { pc, ..self }
    }

    #[inline]
    fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }
}

/// The positions that the groups have captured.
#[derive(Default)]
pub struct Captures {
    marks: Vec<usize>,
    /// Only this many marks count: C's `lastmark + 1`.
    used: u32,
    /// The group that ended last, counted from one, or zero.
    last_group: u32,
    saved_marks: Vec<usize>,
}

/// What it takes to undo changes to [`Captures`].
#[derive(Clone, Copy)]
struct Snapshot {
    used: u32,
    last_group: u32,
    has_marks: bool,
}

impl Captures {
    #[inline]
    fn mark(&mut self, index: usize, at: usize) {
        if index % 2 == 1 {
            self.last_group = (index / 2 + 1) as u32;
        }
        if let Some(skipped) = self.marks.get_mut(self.used as usize..index) {
            skipped.fill(UNSET);
            self.used = index as u32 + 1;
        }
        self.marks[index] = at;
    }

    /// What a group, counted from zero, has captured. The range can be backwards.
    pub fn span(&self, group: usize) -> Option<Range<usize>> {
        match self.marks[..self.used as usize].get(2 * group..2 * group + 2)? {
            &[start, end] if start != UNSET && end != UNSET => Some(start..end),
            _ => None,
        }
    }

    pub fn last_group(&self) -> Option<usize> {
        (self.last_group > 0).then_some(self.last_group as usize)
    }

    /// Only within a loop can a mark that counts be overwritten, and so need saving.
    ///
    /// CPython: Modules/_sre/sre_lib.h:353 LASTMARK_SAVE
    #[inline]
    fn save(&mut self, has_marks: bool) -> Snapshot {
        if has_marks {
            self.saved_marks.extend_from_slice(&self.marks[..self.used as usize]);
        }
        Snapshot { used: self.used, last_group: self.last_group, has_marks }
    }

    /// CPython: Modules/_sre/sre_lib.h:358 LASTMARK_RESTORE
    #[inline]
    fn restore(&mut self, snapshot: Snapshot) {
        (self.used, self.last_group) = (snapshot.used, snapshot.last_group);
        if snapshot.has_marks {
            let start = self.saved_marks.len() - self.used as usize;
            self.marks[..self.used as usize].copy_from_slice(&self.saved_marks[start..]);
            self.saved_marks.truncate(start);
        }
    }
}

/// One run of a loop.
///
/// CPython: Modules/_sre/sre.h:71 SRE_REPEAT
#[derive(Clone, Copy)]
struct Loop {
    iterations: usize,
    /// Where the last optional iteration began. If that matched nothing, no other is tried.
    last_start: usize,
    outer: Option<usize>,
}

/// What to do when everything that was tried after this has failed.
enum Choice {
    /// Go on elsewhere.
    Retry(Point, Snapshot),
    /// Give back characters of a greedy `RepeatOne`, whose tail is at `point`, down to `floor`.
    GiveBack {
        point: Point,
        floor: usize,
        snapshot: Snapshot,
    },
    /// Let the lazy `RepeatOne` at `point` take another character, up to `ceiling`.
    TakeMore {
        point: Point,
        ceiling: usize,
        snapshot: Snapshot,
    },
    /// Leave the innermost loop for the tail at this point.
    LeaveLoop(Point, Snapshot),
    /// Let the lazy loop whose `Until` is at this point run once more.
    Iterate(Point, Snapshot),
    // The rest only undo something, and then the failure goes on.
    UndoIteration {
        last_start: usize,
    },
    UndoLeaving(usize),
    UndoLoop,
    Enclosed,
}

/// An [`Enclosure`] that is being matched. Its success drops the choices made within it.
struct Barrier {
    kind: Enclosure,
    /// The `Enclose` instruction, and the position there.
    head: Point,
    tail: usize,
    iterations: usize,
    snapshot: Option<Snapshot>,
    innermost: Option<usize>,
    // The heights of the stacks.
    choices: usize,
    loops: usize,
    saved_marks: usize,
}

/// The state of one match or search. Its memory can serve for many.
///
/// CPython: Modules/_sre/sre.h:81 SRE_STATE
#[derive(Default)]
pub struct Matcher {
    pub captures: Captures,
    mode: Mode,
    /// Where the current attempt began.
    start: usize,
    /// An empty match at `start` does not count.
    must_advance: bool,
    paused_at: Option<Point>,
    fuel: usize,
    choices: Vec<Choice>,
    loops: Vec<Loop>,
    /// The loop whose body is being matched: C's `state->repeat`.
    innermost: Option<usize>,
    barriers: Vec<Barrier>,
}

impl Matcher {
    /// CPython: Modules/_sre/sre.c:487 state_reset
    pub fn begin(
        &mut self,
        program: &Program,
        mode: Mode,
        start: usize,
        must_advance: bool,
    ) -> Result<(), TryReserveError> {
        (self.mode, self.start, self.must_advance) = (mode, start, must_advance);
        (self.paused_at, self.innermost, self.fuel) = (None, None, FUEL);
        self.choices.clear();
        self.loops.clear();
        self.barriers.clear();
        let captures = &mut self.captures;
        (captures.used, captures.last_group) = (0, 0);
        captures.saved_marks.clear();
        captures.marks.clear();
        captures.marks.try_reserve(2 * program.groups)?;
        captures.marks.resize(2 * program.groups, UNSET);
        Ok(())
    }

    /// Makes room for what the steps until the next pause can push, so that a search which
    /// outgrows the memory can raise `MemoryError`.
    pub fn refuel(&mut self) -> Result<(), TryReserveError> {
        self.fuel = FUEL;
        let saved_marks = &mut self.captures.saved_marks;
        saved_marks.try_reserve(saved_marks.len().min(FUEL * self.captures.marks.len()))?;
        self.choices.try_reserve(self.choices.len().min(2 * FUEL))?;
        self.loops.try_reserve(self.loops.len().min(FUEL))
    }

    /// Whether the stacks are small enough to be worth keeping for another search.
    pub fn is_lean(&self) -> bool {
        self.choices.capacity()
            + self.captures.saved_marks.capacity()
            + self.captures.marks.capacity()
            < FUEL
    }

    /// Runs, or goes on after a pause. Nothing from `end` on is matched.
    pub fn run<C: Character>(&mut self, program: &Program, whole: &[C], end: usize) -> Progress {
        Run { state: self, program, text: &whole[..end], whole }.search()
    }

    #[inline]
    fn save(&mut self) -> Snapshot {
        self.captures.save(self.innermost.is_some())
    }

    #[inline]
    fn innermost_loop(&mut self) -> &mut Loop {
        &mut self.loops[self.innermost.expect("an `Until` is reached only through its `Repeat`")]
    }

    fn enter_loop(&mut self) {
        self.loops.push(Loop { iterations: 0, last_start: UNSET, outer: self.innermost });
        self.innermost = Some(self.loops.len() - 1);
    }

    /// Goes on outside the innermost loop, until a failure leads back into it.
    fn leave_loop(&mut self) {
        self.choices.extend(self.innermost.map(Choice::UndoLeaving));
        self.innermost = self.innermost_loop().outer;
    }

    /// Begins another iteration of the innermost loop.
    fn iterate(&mut self, body: Point, is_optional: bool) -> Point {
        let run = self.innermost_loop();
        let last_start = run.last_start;
        run.iterations += 1;
        if is_optional {
            run.last_start = body.at;
        }
        self.choices.push(Choice::UndoIteration { last_start });
        body
    }

    fn may_iterate(&mut self, bounds: Bounds, at: usize) -> bool {
        let run = self.innermost_loop();
        run.iterations < bounds.max && run.last_start != at
    }

    /// `MAX_UNTIL` and `MIN_UNTIL`: chooses between the body of a loop and what follows it.
    fn until(&mut self, point: Point, body: usize, bounds: Bounds, greed: Greed) -> Point {
        if self.innermost_loop().iterations < bounds.min {
            return self.iterate(point.jump(body), false);
        }
        if greed == Greed::Lazy {
            let has_marks = self.innermost_loop().outer.is_some();
            self.choices.push(Choice::Iterate(point, self.captures.save(has_marks)));
        } else if self.may_iterate(bounds, point.at) {
            self.choices.push(Choice::LeaveLoop(point.next(), self.captures.save(true)));
            return self.iterate(point.jump(body), true);
        }
        self.leave_loop();
        point.next()
    }

    /// Begins to match the body of an enclosure, which has been matched `iterations` times.
    fn enclose(
        &mut self,
        kind: Enclosure,
        head: Point,
        tail: usize,
        iterations: usize,
    ) -> Option<Point> {
        let saved_marks = self.captures.saved_marks.len();
        let (start, snapshot) = match kind {
            Enclosure::Atomic => (head.at, None),
            Enclosure::Assert { back } => (head.at.checked_sub(back)?, None),
            Enclosure::AssertNot { back } if back > head.at => return Some(head.jump(tail)),
            Enclosure::AssertNot { back } => (head.at - back, Some(self.save())),
            Enclosure::Possessive(bounds) if iterations < bounds.min => (head.at, None),
            Enclosure::Possessive(bounds) if iterations == bounds.max => {
                return Some(head.jump(tail));
            }
            Enclosure::Possessive(_) => (head.at, Some(self.captures.save(true))),
        };
        let (choices, loops, innermost) = (self.choices.len(), self.loops.len(), self.innermost);
        self.barriers.push(Barrier {
            kind,
            head,
            tail,
            iterations,
            snapshot,
            innermost,
            choices,
            loops,
            saved_marks,
        });
        self.choices.push(Choice::Enclosed);
        if matches!(kind, Enclosure::Possessive(_)) {
            self.enter_loop();
        }
        Some(head.next().moved_to(start))
    }

    fn pop_barrier(&mut self) -> Option<Barrier> {
        let barrier = self.barriers.pop()?;
        self.choices.truncate(barrier.choices);
        self.loops.truncate(barrier.loops);
        self.innermost = barrier.innermost;
        Some(barrier)
    }

    /// The body of an enclosure has matched up to `at`.
    fn enclosure_matched(&mut self, barrier: Barrier, at: usize) -> Option<Point> {
        let Barrier { kind, head, tail, iterations, .. } = barrier;
        self.captures.saved_marks.truncate(barrier.saved_marks);
        match kind {
            Enclosure::Assert { .. } => Some(head.jump(tail)),
            Enclosure::AssertNot { .. } => None,
            Enclosure::Possessive(bounds) if iterations < bounds.min || at != head.at => {
                self.enclose(kind, head.moved_to(at), tail, iterations + 1)
            }
            Enclosure::Atomic | Enclosure::Possessive(_) => Some(Point { pc: tail, at }),
        }
    }

    /// The enclosures that can do without their body are just those that took a snapshot.
    fn enclosure_failed(&mut self) -> Option<Point> {
        let barrier = self.pop_barrier()?;
        self.captures.restore(barrier.snapshot?);
        Some(barrier.head.jump(barrier.tail))
    }
}

/// A matcher with its program and its text.
struct Run<'a, C> {
    state: &'a mut Matcher,
    program: &'a Program,
    /// The text up to `endpos`. A position can lie beyond it, if `pos` does.
    text: &'a [C],
    whole: &'a [C],
}

impl<C: Character> Run<'_, C> {
    /// Makes one attempt, or for a search one at each position where a match could begin.
    ///
    /// CPython: Modules/_sre/sre_lib.h:1692 search
    fn search(&mut self) -> Progress {
        let is_anchored = self.state.mode != Mode::Search
            || matches!(self.program.instructions[0], Instruction::At(Anchor::Beginning));
        if !is_anchored && self.state.paused_at.is_none() && self.lacks_required_text() {
            return Progress::NotFound;
        }
        loop {
            let Some(point) = self.state.paused_at.take().or_else(|| self.next_candidate()) else {
                return Progress::NotFound;
            };
            match self.attempt(point) {
                Progress::NotFound if !is_anchored => {}
                outcome => return outcome,
            }
            (self.state.captures.used, self.state.captures.last_group) = (0, 0);
            self.state.start += 1;
            self.state.must_advance = false;
        }
    }

    /// Whether the rest of the text lacks something that every match holds.
    fn lacks_required_text(&self) -> bool {
        let Program { required, instructions, start: Start::Unknown | Start::In(_), .. } =
            self.program
        else {
            return false;
        };
        let required = required.get_or_init(|| required_text(instructions));
        let rest = self.text.get(self.state.start..).unwrap_or_default();
        !required.is_empty() && find_prefix(rest, required).is_none()
    }

    /// Moves `start` on to the next position that is worth an attempt.
    fn next_candidate(&mut self) -> Option<Point> {
        let Program { instructions, min_width, start, .. } = self.program;
        let rest = self.text.get(self.state.start..);
        if rest.is_some_and(|rest| rest.len() < *min_width) {
            return None;
        }
        let (skipped, matched) = match start {
            _ if self.state.mode != Mode::Search => (0, 0),
            Start::Unknown => (self.hopeless_positions(rest?), 0),
            Start::In(set) => (rest?.iter().position(|&unit| set.contains(unit.into()))?, 0),
            Start::Prefix(prefix) => {
                let is_literal = |(instruction, ch): &(&Instruction, &u32)| matches!(instruction, Instruction::Consume(Test::Literal(literal)) if literal == *ch);
                (
                    find_prefix(rest?, prefix)?,
                    instructions.iter().zip(prefix).take_while(is_literal).count(),
                )
            }
        };
        self.state.start += skipped;
        Some(Point { pc: matched, at: self.state.start + matched })
    }

    /// How many positions, from the current one on, cannot begin a match.
    #[inline]
    fn hopeless_positions(&self, rest: &[C]) -> usize {
        let Program { first, instructions, .. } = self.program;
        match first.get_or_init(|| FirstCharacters::of(instructions)) {
            Some(first) if self.state.start > 0 => {
                rest.iter().position(|&unit| first.may_include(unit.into())).unwrap_or(rest.len())
            }
            _ => 0,
        }
    }

    /// CPython: Modules/_sre/sre_lib.h:599 match
    fn attempt(&mut self, mut point: Point) -> Progress {
        while let Some(fuel) = self.state.fuel.checked_sub(1) {
            self.state.fuel = fuel;
            let next = match &self.program.instructions[point.pc] {
                Instruction::Success => match self.state.pop_barrier() {
                    Some(barrier) => self.state.enclosure_matched(barrier, point.at),
                    None if self.may_end_at(point.at) => {
                        return Progress::Found(self.state.start..point.at);
                    }
                    None => None,
                },
                instruction => self.step(instruction, point),
            };
            if let Some(next) = next {
                point = next;
            } else if let Some(other) = self.backtrack() {
                point = other;
            } else {
                return Progress::NotFound;
            }
        }
        self.state.paused_at = Some(point);
        Progress::Paused
    }

    fn may_end_at(&self, at: usize) -> bool {
        (self.state.mode != Mode::FullMatch || at == self.text.len())
            && !(self.state.must_advance && at == self.state.start)
    }

    /// Runs one instruction. `None` is a failure.
    #[inline(always)]
    fn step(&mut self, instruction: &Instruction, point: Point) -> Option<Point> {
        match *instruction {
            Instruction::Consume(ref test) => {
                test.accepts(*self.text.get(point.at)?).then(|| point.next().moved_to(point.at + 1))
            }
            Instruction::At(anchor) => self.is_at(anchor, point.at).then(|| point.next()),
            Instruction::Mark(index) => {
                self.state.captures.mark(index, point.at);
                Some(point.next())
            }
            Instruction::GroupRef { group, case } => self.group_ref(point, group, case),
            Instruction::GroupExists { group, otherwise } => {
                Some(if self.captured(group).is_some() {
                    point.next()
                } else {
                    point.jump(otherwise)
                })
            }
            Instruction::Jump(target) => Some(point.jump(target)),
            Instruction::Alternative { next } if !self.could_match(point.next()) => {
                Some(point.jump(next))
            }
            // Outside a loop, failing the last alternative has nothing of its own to undo.
            Instruction::Alternative { next }
                if self.state.innermost.is_none()
                    && matches!(self.program.instructions[next], Instruction::Failure) =>
            {
                Some(point.next())
            }
            Instruction::Alternative { next } => {
                let snapshot = self.state.save();
                self.state.choices.push(Choice::Retry(point.jump(next), snapshot));
                Some(point.next())
            }
            Instruction::RepeatOne { ref test, bounds, greed } => {
                self.repeat_one(point, test, bounds, greed)
            }
            Instruction::Repeat { until } => {
                self.state.enter_loop();
                self.state.choices.push(Choice::UndoLoop);
                Some(point.jump(until))
            }
            // What follows the loop would fail at once, and change nothing.
            Instruction::Until { body, bounds, greed: Greed::Lazy }
                if self.state.innermost_loop().iterations >= bounds.min
                    && !self.could_match(point.next()) =>
            {
                let may_iterate = self.state.may_iterate(bounds, point.at);
                may_iterate.then(|| self.state.iterate(point.jump(body), true))
            }
            Instruction::Until { body, bounds, greed } => {
                Some(self.state.until(point, body, bounds, greed))
            }
            Instruction::Enclose { kind, tail } => self.state.enclose(kind, point, tail, 0),
            Instruction::Success | Instruction::Failure => None,
        }
    }

    /// Takes up the latest choice that has something left to try.
    fn backtrack(&mut self) -> Option<Point> {
        loop {
            let choice = self.state.choices.pop()?;
            if let Some(point) = self.reconsider(choice) {
                return Some(point);
            }
        }
    }

    #[inline(always)]
    fn reconsider(&mut self, choice: Choice) -> Option<Point> {
        let state = &mut *self.state;
        match choice {
            Choice::Retry(point, snapshot) => {
                state.captures.restore(snapshot);
                return Some(point);
            }
            Choice::GiveBack { point, floor, snapshot } => {
                state.captures.restore(snapshot);
                return self.give_back(point.moved_to(point.at.checked_sub(1)?), floor);
            }
            Choice::TakeMore { point, ceiling, snapshot } => {
                state.captures.restore(snapshot);
                return self.take_more(point, ceiling, true);
            }
            Choice::LeaveLoop(tail, snapshot) => {
                state.captures.restore(snapshot);
                state.leave_loop();
                return Some(tail);
            }
            Choice::Iterate(until, snapshot) => {
                state.captures.restore(snapshot);
                if let Instruction::Until { body, bounds, .. } = self.program.instructions[until.pc]
                    && state.may_iterate(bounds, until.at)
                {
                    return Some(state.iterate(until.jump(body), true));
                }
            }
            Choice::UndoIteration { last_start } => {
                let run = state.innermost_loop();
                (run.iterations, run.last_start) = (run.iterations - 1, last_start);
            }
            Choice::UndoLeaving(index) => state.innermost = Some(index),
            Choice::UndoLoop => state.innermost = state.loops.pop()?.outer,
            Choice::Enclosed => return state.enclosure_failed(),
        }
        None
    }

    /// Whether the instruction at `point` is anything but a test that fails there.
    #[inline(always)]
    fn could_match(&self, point: Point) -> bool {
        match &self.program.instructions[point.pc] {
            Instruction::Consume(test)
            | Instruction::RepeatOne { test, bounds: Bounds { min: 1.., .. }, .. } => {
                self.text.get(point.at).is_some_and(|&unit| test.accepts(unit))
            }
            Instruction::At(Anchor::Beginning) => point.at == 0,
            _ => true,
        }
    }

    /// `REPEAT_ONE`, `MIN_REPEAT_ONE` and `POSSESSIVE_REPEAT_ONE`.
    fn repeat_one(
        &mut self,
        point: Point,
        test: &Test,
        bounds: Bounds,
        greed: Greed,
    ) -> Option<Point> {
        let floor = point.at + bounds.min;
        let ceiling = point.at.saturating_add(bounds.max).min(self.text.len());
        if floor > ceiling {
            return None;
        }
        let wanted = if greed == Greed::Lazy { floor } else { ceiling };
        let at = point.at + test.count(&self.text[point.at..wanted]);
        match greed {
            _ if at < floor => None,
            Greed::Greedy => self.give_back(point.next().moved_to(at), floor),
            Greed::Lazy => self.take_more(point.moved_to(at), ceiling, false),
            Greed::Possessive => Some(point.next().moved_to(at)),
        }
    }

    /// Tries `tail` at the last position down to `floor` where it has a chance.
    #[inline]
    fn give_back(&mut self, tail: Point, floor: usize) -> Option<Point> {
        let point = (floor..tail.at + 1)
            .rev()
            .map(|at| tail.moved_to(at))
            .find(|&it| self.could_match(it))?;
        let snapshot = self.state.save();
        self.state.choices.push(Choice::GiveBack { point, floor, snapshot });
        Some(point)
    }

    /// Lets a lazy `RepeatOne` take characters until its tail has a chance.
    fn take_more(
        &mut self,
        mut point: Point,
        ceiling: usize,
        mut must_take: bool,
    ) -> Option<Point> {
        let Instruction::RepeatOne { test, .. } = &self.program.instructions[point.pc] else {
            return None;
        };
        while must_take || !self.could_match(point.next()) {
            if point.at >= ceiling || !test.accepts(self.text[point.at]) {
                return None;
            }
            (point.at, must_take) = (point.at + 1, false);
        }
        let snapshot = self.state.save();
        self.state.choices.push(Choice::TakeMore { point, ceiling, snapshot });
        Some(point.next())
    }

    fn captured(&self, group: usize) -> Option<&[C]> {
        self.whole.get(self.state.captures.span(group)?)
    }

    fn group_ref(&self, point: Point, group: usize, case: Case) -> Option<Point> {
        let captured = self.captured(group)?;
        let rest = self.text.get(point.at..).unwrap_or_default();
        let is_same = |(&a, &b): (&C, &C)| case.lower(a.into()) == case.lower(b.into());
        let is_repeated = rest.get(..captured.len())?.iter().zip(captured).all(is_same);
        is_repeated.then(|| point.next().moved_to(point.at + captured.len()))
    }

    /// CPython: Modules/_sre/sre_lib.h:16 at
    fn is_at(&self, anchor: Anchor, at: usize) -> bool {
        let char_at = |index: usize| self.whole.get(index).map(|&unit| unit.into());
        let (before, end) = (at.checked_sub(1).and_then(char_at), self.text.len());
        match anchor {
            Anchor::Beginning => at == 0,
            Anchor::BeginningOfLine => before.is_none_or(|ch| ch == NEWLINE),
            Anchor::End => at == end || at + 1 == end && char_at(at) == Some(NEWLINE),
            Anchor::EndOfLine => at == end || char_at(at) == Some(NEWLINE),
            Anchor::EndOfString => at == end,
            Anchor::Boundary(word) | Anchor::NoBoundary(word) => {
                let is_word = |ch: Option<u32>| ch.is_some_and(|ch| word.contains(ch));
                let is_boundary = is_word(before) != is_word(char_at(at).filter(|_| at < end));
                is_boundary == matches!(anchor, Anchor::Boundary(_))
            }
        }
    }
}

fn find_prefix<C: Character>(text: &[C], prefix: &[u32]) -> Option<usize> {
    let mut start = 0;
    loop {
        start += C::find(&text[start..], prefix[0])?;
        let candidate = text.get(start..start + prefix.len())?;
        if candidate.iter().zip(prefix).all(|(&unit, &ch)| unit.into() == ch) {
            return Some(start);
        }
        start += 1;
    }
}
