// Shapes to lay on the plan. Their places are in metres.

import { svg } from "../dom.js";

export const lineData = (points) => `M${points.map(([x, y]) => `${x},${y}`).join(" ")}`;

export const areaData = (rings) => rings.map((ring) => `${lineData(ring)}Z`).join("");

/** Its children are measured in pixels, with y down, and keep their size at any zoom. */
export const marker = ([x, y], attributes, ...children) =>
  svg("g", { transform: `translate(${x} ${y})`, ...attributes }, svg("g", { class: "upright" }, children));

export const badge = (text, [cx, cy] = [0, 0]) => [
  svg("circle", { cx, cy, r: 11 }),
  svg("text", { x: cx, y: cy }, text),
];

export function middleOf(points) {
  const along = (axis) => points.map((point) => point[axis]);
  return [0, 1].map((axis) => (Math.min(...along(axis)) + Math.max(...along(axis))) / 2);
}
