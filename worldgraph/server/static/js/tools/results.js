// A query's result: a table under the plan, and its entities lit on it.

import { byId, counted, html, saveButton, show } from "../dom.js";
import { term } from "../plan/things.js";
import { level, lit, plan } from "../state.js";

const dock = byId("results");

export function clearResult() {
  dock.hidden = true;
  lit.value = new Set();
}

export function showResult({ variables, rows, boolean, isCut, csv }, close) {
  const ids = rows
    .flat()
    .filter((cell) => cell.isEntity)
    .map((cell) => cell.text);
  lit.value = new Set(ids.filter((id) => plan.value?.things.get(id)?.outline.length));
  const levels = [...lit.value].map((id) => plan.value.things.get(id).level);
  if (!levels.includes(level.value)) level.value = levels[0] ?? level.value;

  const size = `${isCut ? "The first " : ""}${counted(rows.length, "row")}`;
  const bar = html(
    "div",
    { class: "actions" },
    html("strong", {}, boolean === null ? size : `The answer is ${boolean}`),
    html("span", { class: "hint" }, lit.value.size > 0 && `${lit.value.size} lit on the plan`),
    csv && rows.length > 0 && saveButton("Save CSV", "result.csv", csv),
    html("button", { class: "small", click: close }, "Close"),
  );
  show(dock, bar, rows.length > 0 && html("div", { class: "scroll", tabindex: 0 }, table(variables, rows)));
  dock.hidden = false;
}

function table(variables, rows) {
  const head = html(
    "tr",
    {},
    variables.map((name) => html("th", { scope: "col" }, `?${name}`)),
  );
  const body = rows.map((row) =>
    html(
      "tr",
      {},
      row.map((cell) => html("td", { title: cell.text }, term(cell))),
    ),
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, body));
}
