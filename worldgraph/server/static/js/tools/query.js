// Asks the world a question: the user's own, or a named one with its parameters.

import { post } from "../api.js";
import { byId, html, notice, onSubmit, option, show } from "../dom.js";
import { Outlet } from "../outlet.js";
import { plan, world } from "../state.js";
import { startCompletion } from "./completion.js";
import { editor } from "./editor.js";
import { clearResult, showResult } from "./results.js";

const FIRST_QUERY = `SELECT ?room ?type ?area {
  ?room a wg:Room ; wg:area ?area .
  OPTIONAL { ?room wg:type ?type }
}
ORDER BY DESC(?area)
LIMIT 3`;

const [picker, summary] = [byId("named"), byId("named-summary")];
const outlet = new Outlet(byId("query-outcome"));
/** It is asked again whenever the world has been read anew. */
let standing = null;

export function startQuery({ queries }) {
  startCompletion();
  editor.text = sessionStorage.getItem("query") || FIRST_QUERY;
  picker.append(...queries.map(({ name }) => option(name)));
  picker.addEventListener("change", () => pick(queries.find(({ name }) => name === picker.value)));
  // An edited query is the user's own. A field stays for as long as the text has its `$name`.
  editor.onEdit(() => {
    sessionStorage.setItem("query", editor.text);
    picker.value = "";
    summary.hidden = true;
    for (const field of byId("parameters").querySelectorAll("input")) {
      field.required = false;
      field.disabled = field.parentElement.hidden = !new RegExp(`[$]${field.name}\\b`).test(editor.text);
    }
  });
  onSubmit(byId("query-form"), (fields) => {
    const params = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
    ask({ text: editor.text, named: picker.value || null, params });
  });
  world.watch(forget);
  plan.watch(() => standing && ask(standing));
}

function pick(query) {
  forget();
  summary.hidden = !query;
  show(summary, query?.summary);
  show(byId("parameters"), Object.values(query?.parameters ?? {}).map(parameterField));
  if (!query) return;
  editor.text = query.text.replace(/^(#.*\n)+/, "").trim();
  if (byId("query-form").checkValidity()) byId("query-form").requestSubmit();
}

function parameterField({ name, type, default: value, is_required: required, comment }) {
  const list = ["number", "text", "role"].includes(type) ? null : "places";
  const field = html("input", { name, value, required, list, placeholder: type, autocomplete: "off" });
  return html("label", { title: comment }, required || value ? name : `${name} (optional)`, field);
}

function ask(question) {
  standing = question;
  if (!plan.value) return;
  outlet.run({
    label: "Running",
    stop: forget,
    work: async (signal) => (await post("query", { world: world.value }, question, signal)).json(),
    done(result) {
      showResult(result, forget);
      const warnings = result.warnings.map((sentence) => notice("warning", null, sentence));
      return warnings.length > 0 && html("div", { class: "stack" }, warnings);
    },
    failed: clearResult,
  });
}

function forget() {
  standing = null;
  outlet.clear();
  clearResult();
}
