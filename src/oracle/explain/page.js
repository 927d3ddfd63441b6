"use strict";
// Everything from the program reaches the page as a text node, never as markup.
const byId = (id) => document.getElementById(id);
const story = JSON.parse(byId("story").textContent);
const { steps, units } = story;
// The position after the last step shows how the program ends.
const end = steps.length;
let position = 0;
let shownFile, shownUnit;

const instructionOf = (step) => units[step.unit].instructions[step.instruction];
const lineOf = (step) => instructionOf(step).span[0];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

// Goes to the next step that matches, starting again from the first if there is none.
function goToNext(matches) {
  const later = steps.findIndex((step, index) => index > position && matches(step));
  show(later >= 0 ? later : steps.findIndex(matches));
}

function row(label, text, runs, matches) {
  const made = element("div", runs ? "row runs" : "row", text);
  made.dataset.label = label;
  if (runs) made.onclick = () => getSelection().isCollapsed && goToNext(matches);
  return made;
}

// Scrolls the listing alone: `scrollIntoView` would move a page that embeds this one.
function reveal(current) {
  const listing = current.parentNode;
  const top = current.offsetTop - listing.scrollTop;
  if (top < 0 || top + 2 * current.offsetHeight > listing.clientHeight) {
    listing.scrollTop = current.offsetTop - listing.clientHeight / 3;
  }
  const mark = current.querySelector("mark");
  const isOutside = mark && mark.offsetLeft + 40 > listing.clientWidth;
  listing.scrollLeft = isOutside ? mark.offsetLeft - listing.clientWidth / 2 : 0;
}

// Columns count bytes of UTF-8.
function highlight(text, from, to) {
  const bytes = new TextEncoder().encode(text);
  const part = (start, stop) => new TextDecoder().decode(bytes.slice(start, stop));
  return [part(0, from), element("mark", "", part(from, to)), part(to)];
}

function showSource(file, [line, column, lastLine, lastColumn]) {
  const [listing, lines] = [byId("source"), story.sources[file]];
  if (shownFile !== file) {
    shownFile = file;
    const isHere = (step) => units[step.unit].file === file;
    const running = new Set(steps.filter(isHere).map(lineOf));
    const rowFor = (text, number) =>
      row(number, text, running.has(number), (step) => isHere(step) && lineOf(step) === number);
    fill(listing, lines.map((text, index) => rowFor(text, index + 1)));
    byId("file").textContent = lines.length ? file : `${file} (no source)`;
  }
  for (const old of listing.querySelectorAll(".current")) {
    old.classList.remove("current");
    old.textContent = lines[old.dataset.label - 1];
  }
  const current = listing.children[line - 1];
  if (!current) return;
  current.classList.add("current");
  if (column >= 0) {
    fill(current, highlight(lines[line - 1], column, lastLine === line ? lastColumn : Infinity));
  }
  reveal(current);
}

function showBytecode(step) {
  const [listing, { instructions }] = [byId("bytecode"), units[step.unit]];
  if (shownUnit !== step.unit) {
    const unit = (shownUnit = step.unit);
    const running = new Set(steps.filter((it) => it.unit === unit).map((it) => it.instruction));
    const rowFor = ({ offset, opcode, argument }, index) =>
      row(offset, `${opcode} ${argument}`, running.has(index), (it) => it.unit === unit && it.instruction === index);
    fill(listing, instructions.map(rowFor));
  }
  const rows = Array.from(listing.children);
  rows.forEach((it, index) => {
    it.classList.toggle("current", index === step.instruction);
    it.classList.toggle("related", instructions[index].span[0] === lineOf(step));
  });
  const outer = step.depth > step.frames.length ? ["…"] : [];
  byId("frames").textContent = [...outer, ...step.frames].join(" › ");
  reveal(rows[step.instruction]);
}

function showStacks({ before, after }) {
  let kept = 0;
  while (kept < before.length && (!after || before[kept] === after[kept])) kept++;
  const cells = (values, changed) =>
    values.length
      ? values.map((value, index) => element("li", index < kept ? "" : changed, value))
      : [element("li", "none", "empty")];
  fill(byId("before"), cells(before, "gone"));
  fill(byId("after"), after ? cells(after, "new") : [element("li", "none", "still running")]);
}

function originLines({ rust, c }) {
  const breakable = rust.split(/(?<=::)/).flatMap((part) => [part, element("wbr")]);
  const lines = [element("div", "", "Rust: ", ...breakable)];
  const [, file, line] = /^(\S+):(\d+)/.exec(c) ?? [];
  if (!file) return lines;
  const link = element("a", "", c);
  const tag = `v${document.documentElement.dataset.version}`;
  link.href = `https://github.com/python/cpython/blob/${tag}/${file}#L${line}`;
  link.target = "_blank";
  link.rel = "noreferrer";
  return [...lines, element("div", "", "C: ", link)];
}

function triedItem({ name, result, is_guard: isGuard, origin }) {
  const words = [isGuard ? "guard " : "tries ", element("code", "", name), result && `: ${result}`];
  const source = origin ? [element("div", "origin", ...originLines(origin))] : [];
  return element("li", isGuard ? "guard" : "", ...words, ...source);
}

function showStep(step) {
  const definition = story.opcodes[step.opcode];
  const remark = step.continued ? " continued" : "";
  const title = `${step.opcode} ${instructionOf(step).argument}`.trim();
  fill(byId("opcode"), [title, element("small", "", remark)]);
  const parts = definition.summary.split("`");
  fill(byId("summary"), parts.map((part, index) => (index % 2 ? element("code", "", part) : part)));
  showStacks(step);
  const notes = (step.notes ?? []).map((note) => element("li", "note", note));
  fill(byId("events"), [...(step.tried ?? []).map(triedItem), ...notes]);
  fill(byId("origin"), originLines(definition));
  showSource(units[step.unit].file, instructionOf(step).span);
  showBytecode(step);
}

function showEnding() {
  byId("opcode").textContent = story.ending[0].toUpperCase() + story.ending.slice(1);
  showSource(story.program, [-1]);
  for (const it of byId("bytecode").children) it.classList.remove("current", "related");
}

function showOutput() {
  const earlier = steps.slice(0, position).map((step) => step.output ?? "").join("");
  const latest = element("mark", "", (position < end ? steps[position].output : story.output) ?? "");
  const output = byId("output");
  fill(output, [earlier, latest, element("span", "stderr", position < end ? "" : story.stderr)]);
  output.scrollTop = output.scrollHeight;
}

function show(wanted) {
  position = Math.max(0, Math.min(end, wanted));
  const step = steps[position];
  for (const id of ["summary", "stacks", "events", "origin"]) byId(id).hidden = !step;
  if (step) showStep(step);
  else showEnding();
  showOutput();
  byId("slider").value = position + 1;
  byId("position").textContent = step ? `Step ${position + 1} of ${end}` : "End";
  for (const id of ["first", "back"]) byId(id).ariaDisabled = position === 0;
  for (const id of ["next", "last"]) byId(id).ariaDisabled = position === end;
}

// The nearest step on another line, in the direction 1 or -1.
function anotherLine(direction) {
  const place = (step) => step && `${step.unit} ${step.depth} ${lineOf(step)}`;
  let index = position + direction;
  while (steps[index] && place(steps[index]) === place(steps[position])) index += direction;
  return index;
}

addEventListener("keydown", (event) => {
  const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  const stepped = direction && (event.shiftKey ? anotherLine(direction) : position + direction);
  const wanted = stepped ?? { Home: 0, End: end }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(wanted);
});
byId("first").onclick = () => show(0);
byId("back").onclick = () => show(position - 1);
byId("next").onclick = () => show(position + 1);
byId("last").onclick = () => show(end);
byId("slider").max = end + 1;
byId("slider").oninput = (event) => show(event.target.value - 1);

// A link may name the step to begin at, as in `page.html#12`.
const showLinked = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener("hashchange", showLinked);
showLinked();
