//! The characters that a match can begin with, and some text that it must hold.
//!
//! C has no such analysis. It only spares a search attempts that would fail.

use super::characters::{NEWLINE, Test};
use super::program::{Anchor, Enclosure, Instruction};

/// For each of the first 256 characters, whether a match can begin with it. It says nothing of
/// other characters, nor of the text's two ends.
pub struct FirstCharacters([bool; 256]);

impl FirstCharacters {
    /// `None` if a match could begin anywhere, or if that is hard to rule out.
    pub fn of(instructions: &[Instruction]) -> Option<Box<Self>> {
        let mut first = Box::new(Self([false; 256]));
        let (mut pending, mut is_seen) = (vec![0], vec![false; instructions.len()]);
        while let Some(pc) = pending.pop() {
            if std::mem::replace(&mut is_seen[pc], true) {
                continue;
            }
            match instructions[pc] {
                Instruction::Consume(ref test) => first.add(test)?,
                Instruction::RepeatOne { ref test, bounds, .. } => {
                    first.add(test)?;
                    pending.extend((bounds.min == 0).then_some(pc + 1));
                }
                Instruction::Failure | Instruction::At(Anchor::Beginning | Anchor::EndOfString) => {
                }
                Instruction::At(Anchor::End | Anchor::EndOfLine) => {
                    first.0[NEWLINE as usize] = true
                }
                Instruction::At(_) | Instruction::Mark(_) => pending.push(pc + 1),
                Instruction::Jump(target) => pending.push(target),
                Instruction::Repeat { until } => match instructions[until] {
                    Instruction::Until { body, bounds, .. } if bounds.min > 0 => pending.push(body),
                    _ => pending.push(until),
                },
                Instruction::Alternative { next: other }
                | Instruction::GroupExists { otherwise: other, .. }
                | Instruction::Until { body: other, .. } => pending.extend([pc + 1, other]),
                Instruction::Enclose {
                    kind: Enclosure::Assert { .. } | Enclosure::AssertNot { .. },
                    tail,
                } => pending.push(tail),
                Instruction::Enclose { .. }
                | Instruction::GroupRef { .. }
                | Instruction::Success => return None,
            }
        }
        Some(first)
    }

    fn add(&mut self, test: &Test) -> Option<()> {
        match test {
            Test::In(set) if set.depends_on_locale => return None,
            Test::Literal(ch) => self.0.get_mut(*ch as usize).into_iter().for_each(|it| *it = true),
            _ => (0..=u8::MAX)
                .zip(&mut self.0)
                .for_each(|(ch, is_first)| *is_first |= test.accepts(ch)),
        }
        Some(())
    }

    #[inline]
    pub fn may_include(&self, ch: u32) -> bool {
        self.0.get(ch as usize).is_none_or(|&is_first| is_first)
    }
}

/// The longest run of literal characters that lies outside every branch, loop and enclosure.
pub fn required_text(instructions: &[Instruction]) -> Vec<u32> {
    let (mut runs, mut optional_until) = (vec![Vec::new()], 0);
    for (pc, instruction) in instructions.iter().enumerate() {
        match *instruction {
            Instruction::Consume(Test::Literal(ch)) if pc >= optional_until => {
                runs.last_mut().into_iter().for_each(|run| run.push(ch));
                continue;
            }
            Instruction::Mark(_) => continue,
            Instruction::Alternative { next: target }
            | Instruction::Jump(target)
            | Instruction::GroupExists { otherwise: target, .. }
            | Instruction::Repeat { until: target }
            | Instruction::Enclose { tail: target, .. } => {
                optional_until = optional_until.max(target)
            }
            Instruction::Success if pc >= optional_until => break,
            _ => {}
        }
        runs.push(Vec::new());
    }
    runs.into_iter().max_by_key(Vec::len).unwrap_or_default()
}
