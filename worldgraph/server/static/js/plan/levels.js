// The buttons that choose a level. Each tells how much of a query's result lies there.

import { byId, html, show } from "../dom.js";
import { level, lit, plan, watchAll } from "../state.js";

const bar = byId("levels");
const levels = () => plan.value?.sheets.map((sheet) => sheet.level) ?? [];

export function startLevels() {
  watchAll([plan, lit], showButtons);
  level.watch(showPressed);
}

export function stepLevel(steps) {
  level.value = levels()[levels().indexOf(level.value) + steps] ?? level.value;
}

function showButtons() {
  const litLevels = [...lit.value].map((id) => plan.value?.things.get(id)?.level);
  const button = (id) => {
    const count = litLevels.filter((own) => own === id).length;
    const badge = count > 0 && html("span", { class: "count", "data-for": "query" }, count);
    return html("button", { value: id, click: () => (level.value = id) }, `Level ${id}`, badge);
  };
  show(bar, levels().map(button));
  bar.hidden = levels().length < 2;
  showPressed();
}

function showPressed() {
  for (const button of bar.children) button.setAttribute("aria-pressed", button.value === level.value);
}
