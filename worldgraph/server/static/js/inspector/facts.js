// The facts of the selected thing, each with where it comes from and why.

import { get } from "../api.js";
import { byId, counted, html } from "../dom.js";
import { Outlet } from "../outlet.js";
import { term } from "../plan/things.js";
import { edition, parseId, selected, world } from "../state.js";

const SECTIONS = {
  Stated: (fact) => fact.isOwn && fact.origin === "stated",
  Derived: (fact) => fact.isOwn && fact.origin === "derived",
  "From the layout": (fact) => fact.isOwn && fact.origin === "projected",
  "Said of it by others": (fact) => !fact.isOwn,
};

const panel = byId("facts");
const outlet = new Outlet(panel);

export function startFacts() {
  selected.watch(() => load("Reading its facts"));
  edition.watch(() => load());
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") selected.value = null;
  });
}

async function load(label) {
  const entity = selected.value;
  const hadFocus = panel.parentElement.contains(document.activeElement);
  panel.hidden = entity === null;
  if (entity === null) return outlet.clear();
  await outlet.run({
    label,
    work: (signal) => get("facts", { world: world.value, entity }, signal),
    done: (found) => sheet(entity, found),
  });
  // What was clicked to get here is gone, and would take the keyboard's place with it.
  if (hadFocus && document.activeElement === document.body) panel.querySelector("button")?.focus();
}

function sheet(entity, { facts, more }) {
  const { kind, name } = parseId(entity);
  const close = () => {
    selected.value = null;
    byId("search").focus();
  };
  const title = html("h2", {}, name, " ", html("span", { class: "tag note" }, kind));
  const sections = Object.entries(SECTIONS).map(([heading, belongs]) => {
    const own = facts.filter(belongs);
    return own.length > 0 && [html("h3", {}, heading), html("ul", {}, own.map(row))];
  });
  return html(
    "div",
    { class: "stack" },
    html("div", { class: "heading" }, title, html("button", { class: "small", click: close, title: "Esc" }, "Close")),
    sections,
    more > 0 && html("p", { class: "hint" }, `${counted(more, "more fact")} can be had with a query.`),
  );
}

function row({ verb, other, isOwn, origin, reasons, fact }) {
  const why = html("p", { hidden: true }, reasons.join(" "));
  const toggle = ({ currentTarget }) => currentTarget.setAttribute("aria-expanded", !why.toggleAttribute("hidden"));
  const ask = { class: `tag ${origin}`, "aria-expanded": "false", "aria-label": `Why ${fact}`, click: toggle };
  const word = html("span", { class: "verb" }, isOwn ? "" : "← ", verb.replace(/^wg:/, ""));
  const value = html("span", { class: "value", title: other.text }, term(other));
  return html("li", { class: "fact" }, html("div", {}, word, value, html("button", ask, "why")), why);
}
