// A list of the world's things to search. It is also the keyboard's way to them.

import { byId, empty, html, inOrder, show } from "../dom.js";
import { goTo } from "../plan/things.js";
import { parseId, plan, selected } from "../state.js";

const MOST_LISTED = 300;
const KINDS = {
  room: "Rooms",
  door: "Doors",
  elevator: "Elevators",
  obj: "Objects",
  human: "People",
  light: "Lights",
  sound: "Sounds",
};

const [search, outline] = [byId("search"), byId("outline")];
const plain = (text) => text.toLowerCase().replaceAll("_", " ");

export function startOutline() {
  plan.watch(showThings);
  selected.watch((id) => (outline.hidden = id !== null));
  search.addEventListener("input", () => {
    selected.value = null;
    showThings();
  });
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter") outline.querySelector("button")?.click();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    search.select();
  });
}

function showThings() {
  const words = plain(search.value).split(" ").filter(Boolean);
  const matches = (thing) => words.every((word) => plain(`${thing.id} ${thing.type ?? ""}`).includes(word));
  const things = [...(plan.value?.things.values() ?? [])].filter(matches).sort((a, b) => inOrder(a.id, b.id));
  const groups = Object.entries(KINDS).map(([kind, title]) => {
    const own = things.filter((thing) => parseId(thing.id).kind === kind);
    return own.length > 0 && group(title, own, words.length > 0 || kind === "room");
  });
  show(
    outline,
    groups,
    words.length > 0 && things.length === 0 && empty("Nothing matches", "Try a name or a type."),
  );
}

function group(title, things, isOpen) {
  const more = things.length - MOST_LISTED;
  return html(
    "details",
    { open: isOpen },
    html("summary", {}, html("h3", {}, title), things.length),
    html("ul", { class: "rows" }, things.slice(0, MOST_LISTED).map(row)),
    more > 0 && html("p", { class: "hint" }, `Search to find the other ${more}.`),
  );
}

function row(thing) {
  const about = [thing.type && plain(thing.type), plan.value.sheets.length > 1 && `level ${thing.level}`];
  const hint = html("span", { class: "hint" }, about.filter(Boolean).join(" · "));
  return html(
    "li",
    {},
    html("button", { class: "row", click: () => goTo(thing.id) }, parseId(thing.id).name, hint),
  );
}
