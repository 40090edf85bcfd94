// What can be clicked on the plan, and what is lit or selected there.

import { byId, html, show, svg } from "../dom.js";
import { clicked, level, lit, plan, selected, tool, watchAll } from "../state.js";
import { bringIntoView } from "./camera.js";
import { areaData, middleOf } from "./shapes.js";

export function startThings() {
  watchAll([plan, level], showTargets);
  watchAll([plan, level, lit, selected], showMarked);
  clicked.watch(({ id }) => {
    if (tool.value !== "route") selected.value = id;
  });
}

/** Selects a thing, and shows where it is if it has a place. */
export function goTo(id) {
  const thing = plan.value?.things.get(id);
  selected.value = id;
  if (!thing?.outline.length) return;
  level.value = thing.level;
  bringIntoView(middleOf(thing.outline[0]));
}

/** A value of a table or of a fact. An entity is a link to itself. */
export const term = ({ text, isEntity }) =>
  isEntity ? html("button", { class: "link", click: () => goTo(text) }, text) : text;

const isHere = (thing) => thing?.level === level.value;
const shape = (thing, attributes) =>
  svg("path", { d: areaData(thing.outline), "data-id": thing.id, ...attributes });

function showTargets() {
  show(
    byId("things"),
    [...(plan.value?.things.values() ?? [])].filter(isHere).map((thing) => shape(thing)),
  );
}

function showMarked() {
  const here = (ids) => ids.map((id) => plan.value?.things.get(id)).filter(isHere);
  show(
    byId("marked"),
    here([...lit.value]).map((thing) => shape(thing, { class: "lit", "data-for": "query" })),
    here([selected.value]).map((thing) => shape(thing, { class: "selected" })),
  );
}
