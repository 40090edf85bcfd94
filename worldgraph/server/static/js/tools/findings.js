// What `check` finds: a list, and numbered pins on the plan.

import { get } from "../api.js";
import { byId, counted, empty, html, show, svg } from "../dom.js";
import { Outlet } from "../outlet.js";
import { bringIntoView } from "../plan/camera.js";
import { badge, marker } from "../plan/shapes.js";
import { edition, level, plan, selected, world } from "../state.js";

const MOST_SHOWN = 500;
const SEVERITIES = ["error", "warning", "note"];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const outlet = new Outlet(byId("findings-outcome"));
let findings = [];
let current = null;

export function startFindings() {
  world.watch(() => take([]));
  edition.watch(load);
  level.watch(showPins);
}

function load() {
  if (world.value === null) return outlet.clear(empty("No world", "There is nothing to check."));
  outlet.run({
    label: "Checking",
    work: (signal) => get("findings", { world: world.value }, signal),
    done(found) {
      take(found);
      return found.length > 0
        ? list(found)
        : empty("No findings", "The graph agrees with its shapes and the geometry.");
    },
  });
}

function take(found) {
  [findings, current] = [found.slice(0, MOST_SHOWN), null];
  const count = byId("findings-count");
  count.hidden = found.length === 0;
  count.className = `count ${found[0]?.severity}`;
  show(count, found.length);
  showPins();
}

function list(found) {
  const tags = SEVERITIES.map((severity) => {
    const count = found.filter((finding) => finding.severity === severity).length;
    return count > 0 && html("span", { class: `tag ${severity}` }, counted(count, severity));
  });
  return html(
    "div",
    { class: "stack" },
    html("div", { class: "actions" }, tags),
    html("ol", { class: "rows" }, findings.map(row)),
    found.length > MOST_SHOWN && html("p", { class: "hint" }, "'worldgraph check' lists the rest."),
  );
}

function row({ severity, code, message, source, suggestion }, index) {
  const words = html(
    "span",
    { class: "finding" },
    message,
    suggestion && html("span", { class: "hint" }, suggestion),
    html("code", { title: source }, withinWorld(source)),
    html("span", { class: "tag" }, `${severity} · ${code}`),
  );
  const number = html("span", { class: "number" }, index + 1);
  return html(
    "li",
    { class: severity },
    html("button", { class: "row", click: () => choose(index) }, number, words),
  );
}

/** The folders above the world's own are the same for every finding. */
function withinWorld(source) {
  const at = source.indexOf(`/${world.value}/`);
  return at < 0 ? source : source.slice(at + 1);
}

function choose(index) {
  const { entity, position } = findings[(current = index)];
  const rows = byId("findings-outcome").querySelectorAll(".row");
  rows.forEach((each, at) => each.setAttribute("aria-current", at === index));
  rows[index]?.scrollIntoView({ block: "nearest" });
  selected.value = plan.value?.things.has(entity) ? entity : null;
  if (position) {
    level.value = position[2];
    bringIntoView(position.slice(0, 2));
  }
  showPins();
}

/** Pins at one place step aside, and point to it. The gravest lie on top. */
function showPins() {
  const earlierAt = new Map();
  const pins = findings.map(({ position, severity, message }, index) => {
    if (position?.[2] !== level.value) return null;
    const place = position
      .slice(0, 2)
      .map((metres) => Math.round(metres * 2))
      .join();
    const earlier = earlierAt.get(place) ?? 0;
    earlierAt.set(place, earlier + 1);
    const [x2, y2] = [Math.cos, Math.sin].map(
      (part) => 23 * Math.sqrt(earlier) * part(earlier * GOLDEN_ANGLE),
    );
    const click = (event) => {
      event.stopPropagation();
      choose(index);
    };
    const attributes = { class: `pin ${severity} ${index === current ? "current" : ""}`, click };
    return marker(
      position,
      attributes,
      svg("title", {}, message),
      svg("line", { x2, y2 }),
      badge(index + 1, [x2, y2]),
    );
  });
  show(byId("pins"), pins.toReversed(), pins[current]);
}
