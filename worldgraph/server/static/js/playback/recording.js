// Reads what `run --record` writes, and tells how things stood at any time.

import { Problem } from "../api.js";

const FORMAT = "worldgraph-recording/1";
export const CASTS = ["boxes", "humans", "robots"];

export class Recording {
  constructor(text) {
    const [header, ...lines] = text.split(/\r\n?|\n/).flatMap(parsed);
    if (header?.format !== FORMAT) {
      throw new Problem(
        `This is not a recording of the format ${FORMAT}. 'worldgraph run --record' writes one.`,
      );
    }
    this.text = text;
    this.world = String(header.world);
    this.scenario = header.scenario;
    this.states = lines.filter((line) => line.type === "state");
    this.events = lines.filter((line) => line.type === "event");
    this.result = lines.find((line) => line.type === "result");
    if (this.states.length === 0) throw new Problem("The recording has no states to play.");
  }

  get duration() {
    return this.states.at(-1).time;
  }

  levels() {
    return [
      ...new Set(
        this.states.flatMap((state) => CASTS.flatMap((cast) => state[cast].map((body) => body.level))),
      ),
    ];
  }

  /** The index of the last state that is not after `time`. */
  indexAt(time) {
    return Math.max(
      this.states.findLastIndex((state) => state.time <= time),
      0,
    );
  }

  /** Between two states, bodies and doors move evenly. */
  at(time) {
    const index = this.indexAt(time);
    const [now, next = now] = this.states.slice(index, index + 2);
    const share = next === now ? 0 : (time - now.time) / (next.time - now.time);
    const moved = (cast) =>
      now[cast].map((body) =>
        between(
          body,
          next[cast].find(({ name }) => name === body.name),
          share,
        ),
      );
    const opening = (door) => mix(...[now, next].map(({ doors }) => Number(doors[door]) || 0), share);
    return { opening, ...Object.fromEntries(CASTS.map((cast) => [cast, moved(cast)])) };
  }

  /** The names of the doors that are locked at a time, given those that start so. */
  lockedAt(time, atFirst) {
    const locked = new Set(atFirst);
    for (const { entity, field, new: value } of this.events.filter((event) => event.time <= time)) {
      if (field === "locked") locked[value ? "add" : "delete"](entity);
    }
    return locked;
  }
}

export const mix = (from, to, share) => from + (to - from) * share;

function between(body, next, share) {
  if (next?.level !== body.level) return body;
  const [[x, y, yaw], [nextX, nextY, nextYaw]] = [body.pose, next.pose];
  const turn = Math.atan2(Math.sin(nextYaw - yaw), Math.cos(nextYaw - yaw));
  return { ...body, pose: [mix(x, nextX, share), mix(y, nextY, share), yaw + turn * share] };
}

/** A last line that is cut short is left out, as after a copy that broke off. */
function parsed(text, index, all) {
  if (!text.trim()) return [];
  try {
    const line = JSON.parse(text);
    if (line.type !== "state" || isState(line)) return [line];
  } catch {
    if (index === 0 || index === all.length - 1) return [];
  }
  throw new Problem(`Line ${index + 1} is not a line of a recording. 'worldgraph run --record' writes one.`);
}

function isState(line) {
  const isBody = ({ pose }) => pose.length === 3 && pose.every(Number.isFinite);
  return (
    Number.isFinite(line.time) &&
    line.doors instanceof Object &&
    CASTS.every((cast) => line[cast].every(isBody))
  );
}
