// Draws one moment of a recording on the plan: doors, moving objects, people, and robots with their tracks.

import { byId, show, svg } from "../dom.js";
import { areaData, lineData, marker } from "../plan/shapes.js";
import { CASTS, mix } from "./recording.js";

const PERSON_RADIUS_M = 0.25;

export function drawMoment(recording, stage, time, level) {
  const moment = recording.at(time);
  const locked = recording.lockedAt(
    time,
    stage.doors.filter((door) => door.isLocked).map((door) => door.name),
  );
  const here = (things) => things.filter((thing) => thing.level === level);
  const past = recording.states.slice(0, recording.indexAt(time) + 1);
  show(
    byId("scene"),
    here(stage.doors).map((door) => slab(door, moment.opening(door.name), locked.has(door.name))),
    moment.robots.map(({ name }) => track(past, name, level)),
    CASTS.map((cast) => here(moment[cast]).map((body) => figure(body, cast, stage))),
    here(moment.robots).map(({ name, pose: [x, y] }) =>
      marker([x, y + stage.robotRadius], {}, svg("text", { y: -6 }, name)),
    ),
  );
}

/** A door's `track` has its ends at even stages of opening, or null once it has lifted or sunk. */
function slab({ name, track }, opening, isLocked) {
  const stage = Math.min(Math.max(opening, 0), 1) * (track.length - 1);
  const [from, to] = [track[Math.floor(stage)], track[Math.ceil(stage)]];
  if (!from) return null;
  const ends = from.map((end, which) =>
    end.map((metres, axis) => mix(metres, (to ?? from)[which][axis], stage % 1)),
  );
  const opacity = track.at(-1) ? 1 : 1 - opening;
  return svg("path", {
    class: `door ${isLocked ? "locked" : ""}`,
    "data-name": name,
    d: lineData(ends),
    opacity,
  });
}

function track(states, name, level) {
  const stretches = [[]];
  for (const state of states) {
    const robot = state.robots.find((each) => each.name === name);
    if (robot?.level === level) stretches.at(-1).push(robot.pose);
    else if (stretches.at(-1).length > 0) stretches.push([]);
  }
  return svg("path", {
    class: "track",
    d: stretches
      .filter((points) => points.length > 0)
      .map(lineData)
      .join(""),
  });
}

function figure({ name, pose: [x, y, yaw] }, cast, stage) {
  const r = cast === "robots" ? stage.robotRadius : PERSON_RADIUS_M;
  const shapes =
    cast === "boxes" && Object.hasOwn(stage.boxes, name)
      ? svg("path", { d: areaData(stage.boxes[name]) })
      : [svg("circle", { r }), svg("line", { class: "nose", x2: 0.8 * r })];
  return svg(
    "g",
    { class: cast, transform: `translate(${x} ${y}) rotate(${(yaw * 180) / Math.PI})` },
    shapes,
  );
}
