// Moves the camera by mouse, touch and keyboard, and tells a click from a drag.

import { byId, show } from "../dom.js";
import { clicked } from "../state.js";
import { fit, panBy, pointAt, zoomBy } from "./camera.js";
import { stepLevel } from "./levels.js";

const DRAG_PX = 4;
const STEP_PX = 70;
const ZOOM_STEP = 1.4;

const KEYS = {
  ArrowLeft: () => panBy(STEP_PX, 0),
  ArrowRight: () => panBy(-STEP_PX, 0),
  ArrowUp: () => panBy(0, STEP_PX),
  ArrowDown: () => panBy(0, -STEP_PX),
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  0: fit,
  PageUp: () => stepLevel(1),
  PageDown: () => stepLevel(-1),
};

const element = byId("plan");
/** The last event of each pointer that is down. */
const pointers = new Map();
let isDrag = false;

export function startGestures() {
  byId("zoom-in").addEventListener("click", KEYS["+"]);
  byId("zoom-out").addEventListener("click", KEYS["-"]);
  byId("fit").addEventListener("click", fit);
  element.addEventListener("keydown", press);
  element.addEventListener("wheel", turnWheel, { passive: false });
  element.addEventListener("pointerdown", putDown);
  element.addEventListener("pointermove", move);
  element.addEventListener("pointerleave", () => show(byId("pointer")));
  element.addEventListener("click", click);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, lift);
}

function press(event) {
  if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS[event.key]();
}

function turnWheel(event) {
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
  zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.002)), pointAt(event)); // A touchpad's pinch has Ctrl.
}

function putDown(event) {
  if (event.button > 1) return;
  isDrag = pointers.size > 0;
  pointers.set(event.pointerId, event);
}

function move(event) {
  const [x, y] = pointAt(event);
  show(
    byId("pointer"),
    [`${x.toFixed(2)}, ${y.toFixed(2)}`, event.target.dataset.id].filter(Boolean).join("  ·  "),
  );
  const last = pointers.get(event.pointerId);
  if (!last || !(isDrag ||= apart(last, event) > DRAG_PX)) return;
  element.setPointerCapture(event.pointerId);
  element.classList.add("dragged");
  panBy((event.clientX - last.clientX) / pointers.size, (event.clientY - last.clientY) / pointers.size);
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  if (other) zoomBy(apart(event, other) / (apart(last, other) || 1), pointAt(other));
  pointers.set(event.pointerId, event);
}

function lift(event) {
  pointers.delete(event.pointerId);
  element.classList.remove("dragged");
}

function click(event) {
  const [x, y] = pointAt(event);
  if (!isDrag) clicked.value = { id: event.target.dataset.id ?? null, x, y, isExact: event.shiftKey };
}

const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
