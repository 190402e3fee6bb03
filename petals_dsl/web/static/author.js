import { byId, request, swap, warn } from "./shared.js";
import { causeOf, currentPage, unlock } from "./unlock.js";

const TYPING_PAUSE_MS = 200;
const POLL_MS = 700;

await unlock();
const main = document.querySelector("main");
const bench = byId("bench");
let latest = 0;
let timer;

function keepingOpen(redraw) {
  const open = [...document.querySelectorAll("details[open]")].map((details) => details.id);
  redraw();
  for (const id of open) byId(id)?.setAttribute("open", "");
}

async function trace() {
  const turn = ++latest;
  try {
    const { html } = await request("/author/trace", Object.fromEntries(new FormData(bench)));
    if (turn !== latest) return;
    warn("");
    keepingOpen(() => swap(html));
  } catch (error) {
    if (turn !== latest) return;
    warn(causeOf(error));
    byId("trace").replaceChildren();
  }
}

/** Back and a reload read the form from the address, and the menu's link from the session. */
function remember() {
  const filled = [...new FormData(bench)].filter(([name, value]) => value || name === "text");
  const address = `/author?${new URLSearchParams(filled)}`;
  history.replaceState(null, "", address);
  sessionStorage.setItem("bench", address);
}

function tryAgain() {
  clearTimeout(timer);
  trace();
  remember();
}

/** In place, so that the scroll position and what is being typed stay. */
async function renew() {
  const page = await currentPage();
  // A choice may have been made while the page was on its way.
  for (const option of page.querySelectorAll("#bench option")) {
    option.defaultSelected = option.value === bench.elements[option.parentElement.name].value;
  }
  document.title = page.title;
  keepingOpen(() => page.querySelectorAll(".live").forEach((part) => byId(part.id).replaceWith(part)));
  if (bench) tryAgain();
}

function lightArrows({ target }) {
  const rule = target.closest("[data-rule]")?.dataset.rule;
  for (const arrow of main.querySelectorAll("[data-from]")) {
    arrow.classList.toggle("lit", rule === arrow.dataset.from || rule === arrow.dataset.to);
  }
}

main.addEventListener("pointerover", lightArrows);
main.addEventListener("focusin", lightArrows);

main.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset?.revoke === undefined || !confirm(dataset.question)) return;
  request("/api/links/revoke", dataset.revoke ? { learner: dataset.revoke } : { all: true }).then(
    () => location.reload(),
    (error) => warn(causeOf(error)),
  );
});

async function watch() {
  try {
    const status = document.hidden ? null : await request("/author/status");
    if (status && status.savedAt !== main.dataset.savedAt) {
      swap(status.html);
      await renew();
      main.dataset.savedAt = status.savedAt;
    }
  } catch {
    // While the server is down there is nothing new to show, so it only tries again.
  }
  setTimeout(watch, POLL_MS);
}

if (bench) {
  bench.addEventListener("submit", (event) => event.preventDefault());
  bench.addEventListener("change", remember);
  bench.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(tryAgain, TYPING_PAUSE_MS);
  });
  main.addEventListener("click", ({ target: { dataset } }) => {
    if (!dataset?.why) return;
    bench.elements.why.value = dataset.why;
    bench.elements.why.focus();
    tryAgain();
  });
  tryAgain();
} else {
  document.querySelector('nav [href="/author"]')?.setAttribute("href", sessionStorage.getItem("bench") ?? "/author");
}
if (!byId("locked")) watch();
