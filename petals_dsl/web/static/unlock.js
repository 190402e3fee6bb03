// The teacher's key lasts as long as their tabs. Unlike a cookie, it goes to no other port of this computer.

import { byId, keyInLink, respond, useKey } from "./shared.js";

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

/** Puts the real page in place of the locked one, or says why not. */
export async function unlock() {
  const linked = keyInLink();
  // The address bar may be on a projector.
  if (linked !== null) history.replaceState(null, "", location.pathname + location.search);
  const key = linked ?? sessionStorage.getItem("teacher") ?? (await fromAnotherTab());
  useKey(key);
  try {
    const page = new DOMParser().parseFromString(await (await respond(location.href)).text(), "text/html");
    sessionStorage.setItem("teacher", key);
    document.title = page.title;
    document.body.replaceWith(page.body);
    (byId(location.hash.slice(1)) ?? document.body).scrollIntoView();
    document.querySelector("[autofocus]")?.focus();
  } catch {
    sessionStorage.removeItem("teacher");
    byId("alert").hidden = false;
  }
}
