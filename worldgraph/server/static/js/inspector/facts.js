// The facts of the selected thing, each with where it comes from and why.

import { get } from "../api.js";
import { byId, counted, html, inOrder, show } from "../dom.js";
import { Outlet } from "../outlet.js";
import { term } from "../plan/things.js";
import { edition, parseId, selected, world } from "../state.js";

const SECTIONS = {
  stated: "Stated",
  projected: "From the layout",
  derived: "Derived",
  others: "Said of it by others",
  bot: "Restated in BOT",
};
const sectionOf = ({ isOwn, origin, rule }) => (rule === "bot-alignment" ? "bot" : isOwn ? origin : "others");

const [panel, closer] = [byId("facts"), byId("close-facts")];
const outlet = new Outlet(byId("facts-outcome"));
const wording = ({ verb, other }) => `${verb === "a" ? "" : verb} ${other.text}`;

export function startFacts() {
  selected.watch(() => load("Reading its facts"));
  edition.watch(() => load());
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") selected.value = null;
  });
  closer.addEventListener("click", ({ pointerType }) => {
    selected.value = null;
    if (!pointerType) byId("search").focus(); // For the keyboard's sake. A phone would scroll to it.
  });
}

function load(label) {
  const entity = selected.value;
  // What was pressed to get here goes, and would take the keyboard's place with it.
  const losesFocus = document.activeElement.matches("aside button");
  panel.hidden = entity === null;
  if (entity === null) return outlet.clear();
  const { kind, name } = parseId(entity);
  show(panel.querySelector("h2"), name, " ", html("span", { class: "tag note" }, kind));
  if (losesFocus) closer.focus();
  outlet.run({ label, work: (signal) => get("facts", { world: world.value, entity }, signal), done: sheet });
}

function sheet({ facts, more }) {
  const sorted = facts.toSorted((a, b) => inOrder(wording(a), wording(b)));
  const sections = Object.entries(SECTIONS).map(([section, heading]) => {
    const own = sorted.filter((fact) => sectionOf(fact) === section);
    const summary = html("summary", {}, html("h3", {}, heading), own.length);
    return (
      own.length > 0 && html("details", { open: section !== "bot" }, summary, html("ul", {}, own.map(row)))
    );
  });
  const rest = `${counted(more, "more fact")} can be had with a query.`;
  return [sections, more > 0 && html("p", { class: "hint" }, rest)];
}

function row({ verb, other, isOwn, origin, reasons, fact }, index, all) {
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
  const classes = ["fact", !isOwn && "inward", all[index - 1]?.verb === verb && "repeated"];
  return html("li", { class: classes.filter(Boolean).join(" ") }, line, why);
}
