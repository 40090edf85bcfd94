// A route between two places, which are clicked or typed: its steps in a list, and its path on the plan.

import { get } from "../api.js";
import { byId, copyButton, counted, html, onSubmit, option, show, svg } from "../dom.js";
import { Outlet } from "../outlet.js";
import { bringIntoView } from "../plan/camera.js";
import { PLACE_KINDS } from "../plan/plan.js";
import { badge, lineData, marker } from "../plan/shapes.js";
import { clicked, level, parseId, plan, tool, world } from "../state.js";

const form = byId("route-form");
const { from, to, style, language } = form.elements;
const outlet = new Outlet(byId("route-outcome"));
/** What is drawn: the whole `path`, the `stretch` of one step, and the `ends`, which a click sets at once. */
let trail = { path: [], stretch: [], ends: [] };
let isAsked = false;

export function startRoute({ styles, languages }) {
  show(
    style,
    styles.map((name) => option(name)),
  );
  show(
    language,
    languages.map((code) => option(code, new Intl.DisplayNames("en", { type: "language" }).of(code))),
  );
  onSubmit(form, find);
  for (const choice of [style, language]) choice.addEventListener("change", findIfComplete);
  byId("swap").addEventListener("click", () => {
    [from.value, to.value] = [to.value, from.value];
    findIfComplete();
  });
  clicked.watch((click) => tool.value === "route" && click.id && pick(click));
  level.watch(() => draw(trail));
  plan.watch(() => isAsked && findIfComplete());
  world.watch(() => begin("", []));
}

function begin(start, ends) {
  [from.value, to.value, isAsked] = [start, "", false];
  outlet.clear();
  draw({ ends });
}

function pick({ id, x, y, isExact }) {
  const isPlace = !isExact && PLACE_KINDS.includes(parseId(id).kind);
  const place = isPlace ? id : `${x.toFixed(2)},${y.toFixed(2)}@${level.value}`;
  if (!from.value || to.value) return begin(place, [[x, y, level.value]]);
  to.value = place;
  draw({ ends: [trail.ends[0], [x, y, level.value]] });
  findIfComplete();
}

function findIfComplete() {
  if (plan.value && form.checkValidity()) form.requestSubmit();
}

function find(fields) {
  isAsked = true;
  outlet.run({
    label: "Finding the way",
    work: (signal) => get("route", { world: world.value, ...fields }, signal),
    done(route) {
      if (!route.path.some((point) => point[2] === level.value)) level.value = route.path[0][2];
      draw({ path: route.path, ends: [route.path[0], route.path.at(-1)] });
      return directions(route);
    },
    failed: () => draw({ ends: trail.path.length > 0 ? [] : trail.ends }),
  });
}

function directions({ text, steps, length, rooms }) {
  const rows = steps.map(({ text: words, path }, index) => {
    const click = () => {
      rows.forEach((row, at) => row.setAttribute("aria-current", at === index));
      level.value = path[0][2];
      bringIntoView(path[0].slice(0, 2));
      draw({ ...trail, stretch: path });
    };
    return html("button", { class: "row", click }, html("span", { class: "number" }, index + 1), words);
  });
  const through = html("span", { class: "hint" }, `through ${counted(rooms.length, "room")}`);
  return html(
    "div",
    { class: "stack" },
    html("div", { class: "heading" }, html("h2", {}, `${length.toFixed(1)} m `, through), copyButton(text)),
    html(
      "ol",
      { class: "rows", lang: language.value },
      rows.map((row) => html("li", {}, row)),
    ),
  );
}

function draw({ path = [], stretch = [], ends }) {
  trail = { path, stretch, ends };
  const isHere = (point) => point?.[2] === level.value;
  const line = (points, name) => {
    const legs = points.slice(1).map((point, index) => [points[index], point]);
    return svg("path", {
      class: name,
      d: legs
        .filter((leg) => leg.every(isHere))
        .map(lineData)
        .join(""),
    });
  };
  const pins = ends.map(
    (end, index) =>
      isHere(end) && marker(end, { class: `pin ${["good", "error"][index]}` }, badge("AB"[index])),
  );
  show(byId("trail"), line(path, "casing"), line(path, "way"), line(stretch, "stretch"), pins);
}
