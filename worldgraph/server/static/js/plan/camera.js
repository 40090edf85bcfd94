// Which part of the plan is in view. Points are `[x, y]` and boxes `[west, south, east, north]`, in metres.

import { byId, show } from "../dom.js";

const PIXELS_PER_METRE = { least: 0.05, most: 600 };
const MARGIN_PX = 28;
const SCALE_BAR_PX = 110;

const element = byId("plan");
let centre = [0, 0];
let scale = 30;
let whole = null;
/** Until the user moves it, the plan fills the view, however that is resized. */
let isFitted = true;

new ResizeObserver(() => (isFitted ? fit() : apply())).observe(byId("canvas"));

export function frame(box, { refit }) {
  whole = box;
  if (refit || isFitted) fit();
}

export function fit() {
  isFitted = true;
  if (whole) {
    const [west, south, east, north] = whole;
    const [width, height] = size().map((side) => Math.max(side - MARGIN_PX, 1));
    const coveredPx = byId("levels").offsetHeight;
    scale = bounded(Math.min(width / (east - west), (height - coveredPx) / (north - south)));
    centre = [(west + east) / 2, (south + north + coveredPx / scale) / 2];
  }
  apply();
}

export function panBy(rightPx, downPx) {
  moveTo([centre[0] - rightPx / scale, centre[1] + downPx / scale]);
}

/** `pivot` stays where it is on the screen. */
export function zoomBy(factor, pivot = centre) {
  const ratio = scale / bounded(scale * factor);
  scale /= ratio;
  moveTo(centre.map((middle, axis) => pivot[axis] + (middle - pivot[axis]) * ratio));
}

export function bringIntoView(point) {
  const isOutside = (side, axis) => Math.abs(point[axis] - centre[axis]) * scale > side / 2 - MARGIN_PX / 2;
  if (size().some(isOutside)) moveTo(point);
}

export function pointAt({ clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [centre[0] + (clientX - left - width / 2) / scale, centre[1] - (clientY - top - height / 2) / scale];
}

const size = () => [byId("canvas").clientWidth, byId("canvas").clientHeight];
const bounded = (wanted) => Math.min(Math.max(wanted, PIXELS_PER_METRE.least), PIXELS_PER_METRE.most);

function moveTo(point) {
  [centre, isFitted] = [point, false];
  apply();
}

function apply() {
  const [width, height] = size().map((side) => side / scale);
  element.setAttribute("viewBox", `${centre[0] - width / 2} ${-centre[1] - height / 2} ${width} ${height}`);
  byId("overlays").style.setProperty("--pixel", 1 / scale);

  const longest = SCALE_BAR_PX / scale;
  const power = 10 ** Math.floor(Math.log10(longest));
  const metres = power * [5, 2, 1].find((step) => step * power <= longest * 1.001);
  show(byId("scale"), `${Number(metres.toPrecision(1))} m`);
  byId("scale").style.width = `${metres * scale}px`;
}
