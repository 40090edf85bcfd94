// Talks to the server.

/** Its message is meant for the user. `status` is the server's, if it answered. */
export class Problem extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const DOES_NOT_OPEN = 409;

/** Parameters that are null or empty are left out. */
export function address(path, parameters = {}) {
  const given = Object.entries(parameters).filter(([, value]) => (value ?? "") !== "");
  return `_page/${path}?${new URLSearchParams(given)}`;
}

export async function get(path, parameters, signal) {
  return (await send(address(path, parameters), { signal })).json();
}

export function post(path, parameters, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return send(address(path, parameters), { method: "POST", headers, body: JSON.stringify(body), signal });
}

async function send(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Problem("The server does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  throw new Problem(refusal.error, response.status);
}
