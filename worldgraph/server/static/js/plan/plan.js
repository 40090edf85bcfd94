// Fetches the world's plan, and shows the sheet of one level.

import { DOES_NOT_OPEN, get } from "../api.js";
import { byId, counted, empty, notice, option, show } from "../dom.js";
import { Outlet } from "../outlet.js";
import { edition, level, parseId, plan, selected, stageSheets, tool, watchAll, world } from "../state.js";
import { frame } from "./camera.js";
import { startGestures } from "./gestures.js";
import { startLevels } from "./levels.js";
import { startThings } from "./things.js";

export const PLACE_KINDS = ["room", "door", "elevator", "obj", "human"];

const outlet = new Outlet(byId("plan-notice"));
let shownSheet = null;

export function startPlan() {
  startGestures();
  startLevels();
  startThings();
  world.watch(() => (selected.value = plan.value = level.value = null));
  edition.watch(load);
  plan.watch(showContents);
  watchAll([plan, level, tool, stageSheets], showSheet);
}

function load() {
  if (world.value === null) {
    outlet.clear(
      empty("No worlds yet", "Describe one under Generate, or put one in the folder that is served."),
    );
    return;
  }
  outlet.run({
    label: !plan.value && "Opening the world",
    work: (signal) => get("plan", { world: world.value }, signal),
    done: take,
    failed: showFailure,
  });
}

function take(loaded) {
  const levels = loaded.sheets.map((sheet) => sheet.level);
  byId("plan").classList.remove("stale");
  plan.value = { ...loaded, things: new Map(loaded.things.map((thing) => [thing.id, thing])) };
  if (!levels.includes(level.value)) level.value = levels[0] ?? null;
  return levels.length === 0 && empty("Nothing to draw", "This world has no levels.");
}

function showFailure(problem) {
  byId("plan").classList.add("stale");
  if (problem.status !== DOES_NOT_OPEN) return null;
  tool.value = "findings";
  return notice(
    "error",
    "This world does not open",
    "The findings say where. Mend the file, and the plan comes back.",
  );
}

function showContents() {
  const things = [...(plan.value?.things.keys() ?? [])];
  const count = (kind) => things.filter((id) => parseId(id).kind === kind).length;
  const counts = {
    level: plan.value?.sheets.length,
    room: count("room"),
    door: count("door"),
    object: count("obj"),
  };
  show(
    byId("summary"),
    plan.value &&
      Object.entries(counts)
        .map(([noun, n]) => counted(n, noun))
        .join(" · "),
  );
  show(
    byId("places"),
    things.filter((id) => PLACE_KINDS.includes(parseId(id).kind)).map((id) => option(id, "")),
  );
  byId("zoom").hidden = byId("readout").hidden = !plan.value;
}

function showSheet() {
  const sheets = (tool.value === "run" && stageSheets.value) || plan.value?.sheets;
  const sheet = sheets?.find((each) => each.level === level.value);
  if (sheet === shownSheet) return;
  show(byId("sheet"), sheet && picture(sheet));
  if (sheet) frame(sheet.frame, { refit: !shownSheet || !overlap(sheet.frame, shownSheet.frame) });
  shownSheet = sheet;
}

const overlap = (a, b) => [0, 1].every((axis) => a[axis] < b[axis + 2] && b[axis] < a[axis + 2]);

/** The server's own drawing, in which a world's words are text. It has no sheet of paper here. */
function picture({ svg, frame: [west, south, east, north] }) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  root.querySelector("rect").remove();
  const place = { x: west, y: -north, width: east - west, height: north - south };
  for (const [name, value] of Object.entries(place)) root.setAttribute(name, value);
  return root;
}
