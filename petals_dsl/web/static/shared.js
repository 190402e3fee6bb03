// All HTML comes from the server's templates, which escape users' text. Scripts never build any.

export const byId = (id) => document.getElementById(id);

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The key in a link. It follows the "#", which a browser puts in no request and no Referer. */
export const keyInLink = () => new URLSearchParams(location.hash.slice(1)).get("key");

// Opening another link in the same tab loads nothing, and must not go on with the last key.
addEventListener("hashchange", () => keyInLink() !== null && location.reload());

let authorization = {};

export function useKey(key) {
  authorization = key === null ? {} : { authorization: `Bearer ${encodeURIComponent(key)}` };
}

/** A GET without `fields`, and a POST with them. */
export function send(address, fields) {
  const headers = { ...authorization, ...(fields && { "content-type": "application/json" }) };
  return fetch(address, { headers, ...(fields && { method: "POST", body: JSON.stringify(fields) }) });
}

export async function respond(address, fields) {
  const response = await send(address, fields);
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  throw new Refusal(isJson ? (await response.json()).error : await response.text(), response.status);
}

export const request = async (address, fields) => (await respond(address, fields)).json();

/** Puts each element in place of the one with its id, and returns them. */
export function swap(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const elements = [...template.content.children];
  for (const element of elements) byId(element.id)?.replaceWith(element);
  return elements;
}

export function warn(message) {
  Object.assign(byId("alert"), { textContent: message, hidden: !message });
}
