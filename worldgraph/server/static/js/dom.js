// Makes elements. A string always becomes text, and never markup.

export const byId = (id) => document.getElementById(id);

/** A function among `attributes` listens to the event of that name. Null and false are left out. */
export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function show(parent, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (isGiven(child)) fragment.append(child);
  parent.replaceChildren(fragment);
}

/** `tone` is error, warning, note or good. */
export const notice = (tone, title, ...body) =>
  html("div", { class: `notice ${tone}` }, title && html("strong", {}, title), body);

export const empty = (title, ...body) =>
  html("div", { class: "empty" }, html("strong", {}, title), html("p", {}, body));

export const option = (value, text = value) => html("option", { value }, text);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export function saveButton(label, fileName, text) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([text]));
    html("a", { href, download: fileName }).click();
    URL.revokeObjectURL(href);
  };
  return html("button", { class: "small", click: save }, label);
}

/** Browsers have no clipboard for a page that comes from another machine without TLS. */
export function copyButton(text) {
  const copy = ({ target }) => navigator.clipboard.writeText(text).then(() => show(target, "Copied"));
  return navigator.clipboard && html("button", { class: "small", click: copy }, "Copy text");
}

export function onSubmit(form, submit) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(form)));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

const isGiven = (value) => value !== null && value !== undefined && value !== false;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isGiven(value)) element.setAttribute(name, value);
  }
  show(element, children);
  return element;
}
