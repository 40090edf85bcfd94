// A recording's events as a list. Those still to come are pale, and a click on one goes to its moment.

import { byId, html } from "../dom.js";
import { moment } from "../state.js";
import { jumpTo } from "./player.js";

const MOST_LISTED = 400;
/** A door's or a cabin's state says as much. */
const IMPLIED_FIELDS = ["dispatched", "in_transit", "open", "triggered"];
const TONES = { collision: "error", ran_red_signal: "error", skipped: "warning" };
const SENTENCES = {
  change: (e) => `${e.entity}${e.field === "state" ? "" : `: ${e.field}`} is ${e.new === "" ? "none" : e.new}`,
  collision: (e) => `${e.robot} hits ${e.other}`,
  phase_began: (e) => `${e.robot} starts phase ${e.phase}`,
  phase_ended: (e) => `${e.robot} ${e.done ? "completes" : "fails"} phase ${e.phase}. ${e.reason}`,
  ran_red_signal: (e) => `${e.robot} runs the red signal ${e.signal}`,
  ride: (e) => `${e.agent} rides to level ${e.level}`,
  skipped: (e) => e.text,
};

moment.watch((time) => {
  for (const item of byId("run-outcome").querySelectorAll(".events li")) {
    item.classList.toggle("ahead", item.dataset.time > time);
  }
});

export function eventList(recorded) {
  const events = recorded.filter(({ field }) => !IMPLIED_FIELDS.includes(field));
  const more = events.length - MOST_LISTED;
  return [
    html("ol", { class: "rows events" }, events.slice(0, MOST_LISTED).map(row)),
    more > 0 && html("p", { class: "hint" }, `The saved recording has ${more} more.`),
  ];
}

function row(event) {
  const time = Number(event.time) || 0;
  const words = Object.hasOwn(SENTENCES, event.event)
    ? SENTENCES[event.event](event)
    : [event.human && `${event.human}:`, String(event.event).replaceAll("_", " "), event.detail]
        .filter(Boolean)
        .join(" ");
  const button = html(
    "button",
    { class: "row", click: () => jumpTo(time) },
    html("time", {}, `${time.toFixed(1)} s`),
    words,
  );
  const classes = [TONES[event.event], time > moment.value && "ahead"];
  return html("li", { class: classes.filter(Boolean).join(" "), "data-time": time }, button);
}
