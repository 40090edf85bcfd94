// The facts of the selected thing, each with where it comes from and why.

import { get } from "../api.js";
import { byId, counted, html } from "../dom.js";
import { Outlet } from "../outlet.js";
import { term } from "../plan/things.js";
import { edition, parseId, selected, world } from "../state.js";

const SECTIONS = {
  stated: "Stated",
  derived: "Derived",
  projected: "From the layout",
  others: "Said of it by others",
  bot: "Restated in BOT",
};
const sectionOf = ({ isOwn, origin, rule }) => (rule === "bot-alignment" ? "bot" : isOwn ? origin : "others");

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
  const sections = Object.entries(SECTIONS).map(([section, heading]) => {
    const own = facts.filter((fact) => sectionOf(fact) === section);
    const summary = html("summary", {}, html("h3", {}, heading), own.length);
    return (
      own.length > 0 && html("details", { open: section !== "bot" }, summary, html("ul", {}, own.map(row)))
    );
  });
  return html(
    "div",
    {},
    html(
      "div",
      { class: "heading" },
      title,
      html("button", { class: "small", click: close, title: "Esc" }, "Close"),
    ),
    sections,
    more > 0 && html("p", { class: "hint" }, `${counted(more, "more fact")} can be had with a query.`),
  );
}

function row({ verb, other, isOwn, origin, reasons, fact }) {
  const why = html("p", { hidden: true }, reasons.join(" "));
  const toggle = ({ currentTarget }) =>
    currentTarget.setAttribute("aria-expanded", !why.toggleAttribute("hidden"));
  const ask = {
    class: `tag ${origin}`,
    "aria-expanded": "false",
    "aria-label": `Why ${fact}`,
    click: toggle,
  };
  const word = html("span", { class: "verb" }, verb.replace(/^(wg|bot):/, ""));
  const value = html("span", { class: "value", title: other.text }, term(other));
  const line = html("div", {}, isOwn ? [word, value] : [value, word], html("button", ask, "why"));
  return html("li", { class: isOwn ? "fact" : "fact inward" }, line, why);
}
