// A place on the page that shows work under way, and then its outcome. New work cancels the old.

import { DOES_NOT_OPEN, Problem } from "./api.js";
import { html, notice, show } from "./dom.js";

export class Outlet {
  #element;
  #underWay = new AbortController();

  constructor(element) {
    this.#element = element;
  }

  /**
   * `work(signal)` gives a result, and `done(result)` what to show for it. `failed(problem)` may give something
   * to show in place of its message. Without a `label`, what is shown stays until the work is over. With
   * `stop`, the label has a button that calls it.
   */
  async run({ label, stop, work, done, failed }) {
    this.#underWay.abort();
    const { signal } = (this.#underWay = new AbortController());
    const button = stop && html("button", { class: "small", click: () => stop() }, "Stop");
    if (label) show(this.#element, html("div", { class: "busy" }, label, button));
    try {
      const result = await work(signal);
      if (!signal.aborted) show(this.#element, done(result));
    } catch (problem) {
      if (signal.aborted) return;
      show(this.#element, failed?.(problem) ?? explained(problem));
      if (!(problem instanceof Problem)) throw problem;
    }
  }

  clear(...instead) {
    this.#underWay.abort();
    show(this.#element, instead);
  }
}

/** The lines after a message's first are an excerpt, whose columns matter. */
function explained(problem) {
  if (problem.status === DOES_NOT_OPEN) {
    const lines = problem.message.split("\n").slice(0, 5);
    return notice(
      "error",
      "A file has mistakes",
      lines.map((line) => html("p", {}, line)),
    );
  }
  const [sentence, ...excerpt] = problem.message.split("\n");
  return notice("error", null, sentence, excerpt.length > 0 && html("pre", {}, excerpt.join("\n")));
}
