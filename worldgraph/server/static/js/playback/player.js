// The clock of a playback, with its button, scrubber and speed.

import { byId, show } from "../dom.js";
import { level, moment, stageSheets, tool } from "../state.js";
import { drawMoment } from "./scene.js";

const [button, scrubber] = [byId("play"), byId("scrubber")];
let tape = null;
let nextFrame = null;
let robotLevel = null;

export function startPlayer() {
  button.addEventListener("click", () => (nextFrame === null ? play() : pause()));
  scrubber.addEventListener("input", () => jumpTo(scrubber.valueAsNumber));
  level.watch(draw);
  tool.watch(pause);
}

export function insert(recording, stage) {
  tape = { recording, stage };
  robotLevel = null;
  scrubber.max = recording.duration;
  stageSheets.value = stage.sheets;
  byId("player").hidden = false;
  jumpTo(0);
  if (tool.value === "run" && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
}

export function eject() {
  pause();
  tape = stageSheets.value = null;
  byId("player").hidden = true;
  show(byId("scene"));
}

export function jumpTo(seconds) {
  pause();
  seek(seconds);
}

function play() {
  if (moment.value >= tape.recording.duration) seek(0);
  let last = performance.now();
  const advance = (now) => {
    seek(moment.value + (Math.max(now - last, 0) / 1000) * byId("speed").value);
    last = now;
    if (moment.value < tape.recording.duration) nextFrame = requestAnimationFrame(advance);
    else pause();
  };
  nextFrame = requestAnimationFrame(advance);
  show(button, "Pause");
}

function pause() {
  cancelAnimationFrame(nextFrame);
  nextFrame = null;
  show(button, "Play");
}

function seek(seconds) {
  const { recording } = tape;
  const time = Math.min(seconds, recording.duration);
  scrubber.value = moment.value = time;
  scrubber.ariaValueText = `${time.toFixed(1)} s`;
  show(byId("clock"), `${time.toFixed(1)} / ${recording.duration.toFixed(1)} s`);
  // The view follows the first robot through a ride, and is otherwise the user's to choose.
  const [robot] = recording.states[recording.indexAt(time)].robots;
  if (robot && robot.level !== robotLevel) level.value = robotLevel = robot.level;
  draw();
}

function draw() {
  if (tape) drawMoment(tape.recording, tape.stage, moment.value, level.value);
}
