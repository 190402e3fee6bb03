// The teacher's key lasts as long as their tabs. Unlike a cookie, it goes to no other port of this computer.

import { Refusal, byId, keyInLink, send, useKey, warn } from "./shared.js";

const OTHER_TABS_MS = 500;
const tabs = new BroadcastChannel("key");

tabs.addEventListener("message", ({ data }) => {
  const key = sessionStorage.getItem("teacher");
  if (data === null && key) tabs.postMessage(key);
});

function fromAnotherTab() {
  return new Promise((resolve) => {
    tabs.addEventListener("message", ({ data }) => data && resolve(data));
    tabs.postMessage(null);
    setTimeout(resolve, OTHER_TABS_MS, null);
  });
}

export const causeOf = (error) =>
  error instanceof Refusal ? error.message : "The server does not answer. Is it still running?";

/** This page as the server now has it. The page of an entry that is gone is a page too. */
export async function currentPage() {
  const response = await send(location.href);
  if (response.status === 403) sessionStorage.removeItem("teacher");
  const text = await response.text();
  if (!response.headers.get("content-type")?.startsWith("text/html")) throw new Refusal(text);
  return new DOMParser().parseFromString(text, "text/html");
}

/** Puts the real page in place of the locked one, or says why not. */
export async function unlock() {
  const linked = keyInLink();
  // The address bar may be on a projector.
  if (linked !== null) history.replaceState(null, "", location.pathname + location.search);
  const key = linked ?? sessionStorage.getItem("teacher") ?? (await fromAnotherTab());
  useKey(key);
  try {
    const page = await currentPage();
    sessionStorage.setItem("teacher", key);
    document.title = page.title;
    document.body.replaceWith(page.body);
    (byId(location.hash.slice(1)) ?? document.body).scrollIntoView();
    document.querySelector("[autofocus]")?.focus();
  } catch (error) {
    warn(causeOf(error));
  }
}
