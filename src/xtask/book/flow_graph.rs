//! Draws a flow graph from the listing that `pyspec-oracle show` prints.
//!
//! Blocks stand in a column, in the order of the code. Jumps run down the right side, and the ways
//! to exception handlers down the left.

use anyhow::{Context, Result};

use super::html;

const LINE: usize = 17;
const CHARACTER: usize = 8;
const GAP: usize = 22;
const LANE: usize = 14;

/// After these, control does not fall into the next block.
const ENDINGS: [&str; 8] = [
    "RETURN_VALUE",
    "RAISE_VARARGS",
    "RERAISE",
    "JUMP",
    "JUMP_NO_INTERRUPT",
    "JUMP_FORWARD",
    "JUMP_BACKWARD",
    "JUMP_BACKWARD_NO_INTERRUPT",
];

struct Block<'a> {
    name: &'a str,
    instructions: Vec<&'a str>,
    /// The block that handles each instruction.
    handlers: Vec<Option<&'a str>>,
    top: usize,
}

impl Block<'_> {
    fn baseline(&self, instruction: usize) -> usize {
        self.top + LINE * (instruction + 2)
    }

    fn bottom(&self) -> usize {
        self.baseline(self.instructions.len()) - LINE / 2
    }

    fn falls_through(&self) -> bool {
        self.instructions
            .last()
            .and_then(|it| it.split(' ').next())
            .is_none_or(|it| !ENDINGS.contains(&it))
    }
}

fn parse(listing: &str) -> Option<Vec<Block<'_>>> {
    let mut blocks = Vec::<Block<'_>>::new();
    for line in listing.lines().map(str::trim) {
        if let Some(name) = line.strip_suffix(':') {
            // An empty block is drawn only if something leads to it.
            let is_target =
                |name| [')', ']'].iter().any(|end| listing.contains(&format!("{name}{end}")));
            blocks.pop_if(|last| last.instructions.is_empty() && !is_target(last.name));
            let top = blocks.last().map_or(1, |last| last.bottom() + GAP);
            blocks.push(Block { name, instructions: Vec::new(), handlers: Vec::new(), top });
            continue;
        }
        let block = blocks.last_mut()?;
        let mut parts = line.split_once("  ")?.1.split("  [handler: ");
        block.instructions.extend(parts.next());
        block.handlers.push(parts.next().map(|it| it.trim_end_matches(']')));
    }
    Some(blocks)
}

/// Gives each edge the innermost lane that is free along its length.
#[derive(Default)]
struct Lanes(Vec<(usize, usize, usize)>);

impl Lanes {
    fn take(&mut self, from: usize, to: usize) -> usize {
        let (low, high) = (from.min(to), from.max(to));
        let is_used = |lane| self.0.iter().any(|it| it.0 == lane && it.1 <= high && low <= it.2);
        let lane = (2..).find(|&lane| !is_used(lane)).unwrap_or_default();
        self.0.push((lane, low, high));
        lane * LANE
    }

    fn width(&self) -> usize {
        self.0.iter().map(|it| it.0 * LANE).max().unwrap_or(0) + 2
    }
}

/// A bar beside each run of instructions that share a handler, and an arrow from it.
fn handler_arrows(
    block: &Block<'_>,
    entry: &dyn Fn(&str) -> Option<usize>,
    lanes: &mut Lanes,
) -> String {
    let (mut svg, mut top) = (String::new(), block.baseline(0) - LINE + 4);
    for run in block.handlers.chunk_by(PartialEq::eq) {
        let height = run.len() * LINE;
        if let Some(to) = run[0].and_then(entry) {
            let from = top + height / 2;
            let lane = lanes.take(from, to);
            svg += &format!(
                "<path class=\"covered\" d=\"M2 {top}v{height}\"></path>\
                 <path class=\"handler\" d=\"M0 {from}h-{lane}V{to}h{lane}m-7 -4l7 4l-7 4\"></path>"
            );
        }
        top += height;
    }
    svg
}

pub fn draw(listing: &str) -> Result<String> {
    let blocks = parse(listing).context("a flow graph's record is malformed")?;
    let longest = blocks.iter().flat_map(|it| &it.instructions).map(|it| it.chars().count()).max();
    let width = longest.unwrap_or(0) * CHARACTER + 20;
    let entry = |name: &str| blocks.iter().find(|it| it.name == name).map(|it| it.top + 12);
    let (mut svg, mut left, mut right) = (String::new(), Lanes::default(), Lanes::default());
    for (number, block) in blocks.iter().enumerate() {
        let (top, bottom) = (block.top, block.bottom());
        svg += &format!(
            "<rect y=\"{top}\" width=\"{width}\" height=\"{}\" rx=\"5\"></rect>\
             <text class=\"name\" x=\"10\" y=\"{}\">{}</text>",
            bottom - top,
            top + LINE,
            block.name
        );
        for (row, instruction) in block.instructions.iter().enumerate() {
            let y = block.baseline(row);
            svg += &format!("<text x=\"10\" y=\"{y}\">{}</text>", html::escape(instruction));
            if let Some(to) =
                instruction.split_once("(to ").and_then(|it| entry(it.1.trim_end_matches(')')))
            {
                let lane = right.take(y - 4, to);
                svg += &format!(
                    "<path class=\"jump\" d=\"M{width} {}h{lane}V{to}h-{lane}m7 -4l-7 4l7 4\"></path>",
                    y - 4
                );
            }
        }
        svg += &handler_arrows(block, &entry, &mut left);
        if block.falls_through() && number + 1 < blocks.len() {
            svg += &format!("<path d=\"M{} {bottom}v{GAP}m-4 -7l4 7l4 -7\"></path>", width / 2);
        }
    }
    let (total, height) =
        (left.width() + width + right.width(), blocks.last().map_or(0, Block::bottom) + 2);
    Ok(format!(
        "<svg role=\"img\" aria-label=\"A flow graph\" width=\"{total}\" viewBox=\"-{} 0 {total} {height}\">{svg}</svg>",
        left.width()
    ))
}
