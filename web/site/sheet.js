// The playground's text box, with its line numbers and the level's problems.

import { element } from "./dom.js";

export const box = element("text", HTMLTextAreaElement);
const margin = element("margin", HTMLElement);

/** @typedef {import("./arctangutan.js").Problem} Problem */

/** @type {(tag: string, className: string, ...children: Array<string | Node>) => HTMLElement} */
function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(problem: Problem) => string} */
const severity = (problem) => (problem.isError ? "error" : "warning");

/** @type {(problem: Problem) => HTMLElement} */
function row(problem) {
  const { line, column, message, help } = problem;
  const place = line ? `Line ${line}, column ${column}: ` : "";
  const button = make("button", severity(problem), place + message, make("small", "", help ?? ""));
  button.onclick = () => goTo(line ?? 1, column ?? 1);
  return make("li", "", button);
}

/** @type {(problem: Problem) => HTMLElement} */
function mark(problem) {
  const made = make("div", severity(problem));
  made.style.setProperty("--at", String(problem.line));
  return made;
}

/** @type {(line: number, column: number) => void} */
function goTo(line, column) {
  const lines = box.value.split("\n", line);
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  const at = [...lines, before].join("\n").length;
  box.blur();
  box.setSelectionRange(at, at);
  box.focus();
  box.setSelectionRange(at, at + 1);
}

/** @type {(problems: Problem[], omitted: number) => void} */
export function showProblems(problems, omitted) {
  const rows = problems.map(row);
  if (omitted > 0) rows.push(make("li", "", `… and ${omitted} more`));
  if (rows.length === 0) rows.push(make("li", "", "No problems. Edits play as you type."));
  element("problems", HTMLElement).replaceChildren(...rows);
  element("marks", HTMLElement).replaceChildren(...problems.filter((it) => it.line).map(mark));
  numberLines();
}

/** @returns {void} */
function numberLines() {
  const numbers = box.value.split("\n").map((_, index) => index + 1);
  element("numbers", HTMLElement).textContent = numbers.join("\n");
}

box.addEventListener("input", numberLines);
box.addEventListener("scroll", () => {
  margin.style.translate = `0 ${-box.scrollTop}px`;
});
