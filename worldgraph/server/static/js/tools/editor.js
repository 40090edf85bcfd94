// The SPARQL field, with its words in colour.

import { byId, html, show } from "../dom.js";

const TOKENS = {
  comment: /#.*/,
  value: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d+(?:\.\d+)?/,
  variable: /[?$]\w+/,
  name: /<[^\s<>"]*>|[A-Za-z][\w-]*:[\w%-]*/,
  keyword: /[A-Za-z]\w*/,
};
const PIECE = new RegExp(
  `${Object.values(TOKENS)
    .map(({ source }) => `(${source})`)
    .join("|")}|\\s+|.`,
  "g",
);

const field = byId("sparql");

export const editor = {
  get text() {
    return field.value;
  },
  set text(text) {
    field.value = text;
    colour();
  },
  onEdit: (listener) => field.addEventListener("input", listener),
};

editor.onEdit(colour);

function colour() {
  const pieces = [...field.value.matchAll(PIECE)].map(([text, ...groups]) => {
    const kind = Object.keys(TOKENS)[groups.findIndex(Boolean)];
    return kind ? html("span", { class: kind }, text) : text;
  });
  show(byId("coloured"), pieces, "\n");
}
