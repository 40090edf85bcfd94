// A world from a description. The server keeps it for a while, to be looked at and downloaded.

import { address, post } from "../api.js";
import { byId, html, notice, onSubmit, show } from "../dom.js";
import { openDraft } from "../library.js";
import { Outlet } from "../outlet.js";

const outlet = new Outlet(byId("generate-outcome"));

export function startGenerate({ model }) {
  show(byId("planner"), `Read by ${model ?? "the built-in planner"}`);
  onSubmit(byId("generate-form"), (fields) =>
    outlet.run({
      label: "Planning and furnishing",
      stop: () => outlet.clear(),
      async work(signal) {
        const made = await (await post("drafts", {}, fields, signal)).json();
        await openDraft(made.world);
        return made;
      },
      done: report,
    }),
  );
}

function report({ world, unmet, ignored }) {
  const remarks = (title, sentences) =>
    sentences.length > 0 &&
    notice(
      "warning",
      title,
      sentences.map((sentence) => html("p", {}, sentence)),
    );
  return html(
    "div",
    { class: "stack" },
    notice("good", `Made ${world}`, "It is not saved. Download it to keep it."),
    remarks("Not met", unmet),
    remarks("Not understood", ignored),
    html("a", { class: "button", href: address("download", { world }) }, `Download ${world}.zip`),
  );
}
