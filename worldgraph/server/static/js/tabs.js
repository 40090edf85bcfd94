// The tabs that choose a tool.

import { byId } from "./dom.js";
import { plan, tool } from "./state.js";

const tabs = [...document.querySelectorAll('[role="tab"]')];
const toolOf = (tab) => tab.getAttribute("aria-controls");

export function startTabs() {
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => (tool.value = toolOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      tool.value = toolOf(tabs.at(next % tabs.length));
      tabs.at(next % tabs.length).focus();
    });
  });
  tool.watch(showTool);
  tool.value = toolOf(tabs[0]);
  plan.watch(enableTools);
  enableTools();
}

function showTool(name) {
  document.body.dataset.tool = name;
  for (const tab of tabs) {
    const isChosen = toolOf(tab) === name;
    tab.setAttribute("aria-selected", isChosen);
    tab.tabIndex = isChosen ? 0 : -1;
    byId(toolOf(tab)).hidden = !isChosen;
  }
}

function enableTools() {
  for (const button of document.querySelectorAll(".needs-world")) button.disabled = !plan.value;
}
