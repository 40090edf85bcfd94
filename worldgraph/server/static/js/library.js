// Which worlds there are, which one is shown, and when its files change.

import { address, get } from "./api.js";
import { byId, html, option, show } from "./dom.js";
import { edition, tool, world } from "./state.js";

const LOOK_EVERY_MS = 700;

const picker = byId("world");
let library = { revision: null, worlds: [], drafts: [] };

export function startLibrary() {
  picker.addEventListener("change", () => (world.value = picker.value));
  addEventListener("hashchange", () => choose(linkedWorld()));
  world.watch(showChoice);
  keepLooking();
}

/** For a world that the server has only just made. */
export async function openDraft(name) {
  take(await get("library"));
  choose(name);
}

async function keepLooking() {
  try {
    if (!document.hidden || library.revision === null) take(await get("library"));
    showConnection(true);
  } catch {
    showConnection(false);
  }
  setTimeout(keepLooking, LOOK_EVERY_MS);
}

function take(latest) {
  if (JSON.stringify(latest) === JSON.stringify(library)) return;
  const [shown, filesChanged] = [world.value, latest.revision !== library.revision];
  library = latest;
  const drafts = html(
    "optgroup",
    { label: "Generated, and not saved" },
    latest.drafts.map((name) => option(name)),
  );
  show(
    picker,
    latest.worlds.map((name) => option(name)),
    latest.drafts.length > 0 && drafts,
  );
  picker.hidden = picker.length === 0;
  choose(shown ?? linkedWorld());
  if (world.value === shown && filesChanged && latest.worlds.includes(shown)) edition.value = {};
}

function choose(name) {
  const names = [...library.worlds, ...library.drafts];
  world.value = names.includes(name) ? name : (names[0] ?? null);
  picker.value = world.value;
}

function showChoice(name) {
  document.title = name ? `${name} · worldgraph` : "worldgraph";
  history.replaceState(null, "", name ? `#${new URLSearchParams({ world: name })}` : location.pathname);
  byId("download").hidden = !library.drafts.includes(name);
  byId("download").href = address("download", { world: name });
  if (name === null) tool.value = "generate";
  edition.value = {};
}

function showConnection(isUp) {
  const text = isUp ? "Live" : "No connection";
  if (byId("connection").textContent !== text) show(byId("connection"), text);
  byId("connection").classList.toggle("lost", !isUp);
}

const linkedWorld = () => new URLSearchParams(location.hash.slice(1)).get("world");
