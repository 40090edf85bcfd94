// Runs a scenario or opens a recording, and shows its verdict and its events.

import { get, post, Problem } from "../api.js";
import { byId, counted, html, notice, onSubmit, option, saveButton, show } from "../dom.js";
import { Outlet } from "../outlet.js";
import { eventList } from "../playback/events.js";
import { eject, insert, startPlayer } from "../playback/player.js";
import { Recording } from "../playback/recording.js";
import { plan, world } from "../state.js";

const VERDICTS = new Map([
  [true, ["good", "Succeeded"]],
  [false, ["error", "Failed"]],
  [null, ["note", "No verdict"]],
]);

const form = byId("run-form");
const outlet = new Outlet(byId("run-outcome"));

export function startRun() {
  startPlayer();
  plan.watch(showScenarios);
  world.watch(() => {
    eject();
    outlet.clear();
  });
  onSubmit(form, ({ scenario, seed, duration }) => {
    const asked = { scenario: scenario || null, seed, duration: duration || null };
    open("Simulating", async (signal) => (await post("run", { world: world.value }, asked, signal)).text());
  });
  byId("open-recording").addEventListener("click", () => byId("recording").click());
  byId("recording").addEventListener("change", ({ target }) => {
    const [file] = target.files;
    if (file) open("Reading the recording", () => file.text());
    target.value = "";
  });
}

function showScenarios() {
  const [picker, names] = [form.elements.scenario, plan.value?.scenarios ?? []];
  const chosen = [picker.value, "default", ...names].find((name) => names.includes(name));
  show(picker, names.length > 0 ? names.map((name) => option(name)) : option("", "None: the world as it is"));
  picker.value = chosen ?? "";
}

function open(label, read) {
  eject();
  outlet.run({
    label,
    stop: () => outlet.clear(),
    async work(signal) {
      const recording = new Recording(await read(signal));
      const { scenarios, sheets } = plan.value;
      const stranger = recording.levels().find((id) => !sheets.some((sheet) => sheet.level === id));
      if (stranger)
        throw new Problem(`This recording is of ${recording.world}, and needs a level '${stranger}'.`);
      const scenario = scenarios.includes(recording.scenario) ? recording.scenario : null;
      return [recording, await get("stage", { world: world.value, scenario }, signal)];
    },
    done([recording, stage]) {
      insert(recording, stage);
      return report(recording);
    },
  });
}

function report(recording) {
  // A world that was found in a folder of worlds has its path from there in its name.
  const isForeign = recording.world.split("/").at(-1) !== world.value.split("/").at(-1);
  return html(
    "div",
    { class: "stack" },
    isForeign &&
      notice("warning", null, `This was recorded in ${recording.world}, and may not fit this plan.`),
    recording.result ? verdict(recording.result) : notice("warning", null, "The recording breaks off."),
    html("div", { class: "actions" }, saveButton("Save the recording", "recording.jsonl", recording.text)),
    recording.events.length > 0 && [html("h3", {}, "Events"), eventList(recording.events)],
  );
}

function verdict({ success, time, collisions, robots, humans, conditions, not_simulated: gaps }) {
  const [tone, title] = VERDICTS.get(success);
  const lines = [
    `${counted(robots.length, "robot")} · ${counted(humans.length, "pedestrian")} · ${counted(collisions, "collision")}`,
    ...robots.map((robot) => `${robot.name} drove ${robot.path_length.toFixed(1)} m.`),
    ...conditions.map(
      ({ op, p, q, verdict }) => `${VERDICTS.get(verdict)[1]}: ${op} ${[p, q].filter(Boolean).join("; ")}`,
    ),
    ...gaps,
  ];
  return notice(
    tone,
    `${title} after ${time} s`,
    lines.map((line) => html("p", {}, line)),
  );
}
