// Offers the world's words and ids for a name that is being typed in the SPARQL field.

import { byId, html, show } from "../dom.js";
import { plan } from "../state.js";

const MOST_OFFERED = 6;
const NAME_BEFORE_CARET = /(?<![\w?$<"':])([A-Za-z][\w-]*:)([\w-]*)$/;
const PLAIN_NAME = /^[\w-]+:\w[\w-]*$/;

const [field, list] = [byId("sparql"), byId("completions")];
let offer = { typed: "", names: [], at: 0 };

export function startCompletion() {
  field.addEventListener("input", () => present(offerAtCaret()));
  field.addEventListener("keydown", press);
  for (const type of ["blur", "click"]) field.addEventListener(type, withdraw);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The field keeps the focus.
}

function offerAtCaret() {
  const [typed, prefix, part] = field.value.slice(0, field.selectionStart).match(NAME_BEFORE_CARET) ?? [];
  const known = typed && plan.value ? [...Object.keys(plan.value.words), ...plan.value.things.keys()] : [];
  const place = (name) => name.slice(prefix.length).toLowerCase().indexOf(part.toLowerCase());
  const names = known
    .filter((name) => name.startsWith(prefix) && PLAIN_NAME.test(name) && place(name) >= 0)
    .sort((a, b) => place(a) - place(b) || b.startsWith(typed) - a.startsWith(typed) || a.length - b.length);
  return { typed, names: names[0] === typed ? [] : names.slice(0, MOST_OFFERED), at: 0 };
}

function press(event) {
  const { names, at } = offer;
  if (names.length === 0) return;
  const step = { ArrowDown: 1, ArrowUp: names.length - 1 }[event.key];
  if (step) present({ ...offer, at: (at + step) % names.length });
  else if (event.key === "Tab" && !event.shiftKey) accept(names[at]);
  else return withdraw();
  event.preventDefault();
}

function accept(name) {
  field.setSelectionRange(field.selectionStart - offer.typed.length, field.selectionStart);
  document.execCommand("insertText", false, name); // Nothing newer can be undone with Ctrl+Z.
}

const withdraw = () => present({ typed: "", names: [], at: 0 });

function present(latest) {
  offer = latest;
  const row = (name, index) =>
    html(
      "li",
      { role: "option", "aria-selected": `${index === offer.at}`, click: () => accept(name) },
      html("code", {}, name),
      index === offer.at && html("kbd", {}, "Tab"),
      html("span", { class: "hint" }, plan.value.words[name] ?? plan.value.things.get(name).type),
    );
  show(list, offer.names.map(row));
}
