// What the parts of the page share.

class Observed {
  #value;
  #watchers = [];

  constructor(value) {
    this.#value = value;
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    if (value === this.#value) return;
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  watch(watcher) {
    this.#watchers.push(watcher);
  }
}

/** The name of the world that is shown, or null. */
export const world = new Observed(undefined);
/** A new object whenever that world's files may have changed, or another world is chosen. */
export const edition = new Observed(null);
/** Its sheets and scenarios, and its things by id. It is null until the world has opened. */
export const plan = new Observed(null);
/** The sheets of a recording, which take the place of the plan's while it is played. */
export const stageSheets = new Observed(null);
/** The time that a playback shows, in seconds. */
export const moment = new Observed(0);
export const level = new Observed(null);
export const tool = new Observed(null);
/** An id such as `room:lab`, or null. */
export const selected = new Observed(null);
/** The ids in a query's result. */
export const lit = new Observed(new Set());
/** `{id, x, y, isExact}`: the last click on the plan. */
export const clicked = new Observed(null);

export function watchAll(values, watcher) {
  for (const value of values) value.watch(watcher);
}

export function parseId(id) {
  const colon = id.indexOf(":");
  return { kind: id.slice(0, colon), name: id.slice(colon + 1) };
}
