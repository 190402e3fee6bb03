// All HTML comes from the server's templates, which escape users' text. Scripts never build any.

export const byId = (id) => document.getElementById(id);

export class Refusal extends Error {}

/** A GET without `fields`, and a POST with them. */
export async function request(address, fields) {
  const options = fields && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(fields) };
  const response = await fetch(address, options);
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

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
