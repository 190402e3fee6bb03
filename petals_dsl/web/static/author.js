import { Refusal, byId, request, swap, warn } from "./shared.js";
import { unlock } from "./unlock.js";

const TYPING_PAUSE_MS = 200;
const POLL_MS = 700;

await unlock();
const main = document.querySelector("main");
const bench = byId("bench");
let latest = 0;
let timer;

async function trace() {
  const turn = ++latest;
  try {
    const { html } = await request("/author/trace", Object.fromEntries(new FormData(bench)));
    if (turn !== latest) return;
    const open = [...document.querySelectorAll("#trace details[open]")].map((details) => details.id);
    warn("");
    swap(html);
    for (const id of open) byId(id)?.setAttribute("open", "");
  } catch (error) {
    if (turn === latest) warn(causeOf(error));
  }
}

const causeOf = (error) => (error instanceof Refusal ? error.message : "The server does not answer. Is it still running?");

main.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset?.revoke === undefined || !confirm(dataset.question)) return;
  request("/api/links/revoke", dataset.revoke ? { learner: dataset.revoke } : { all: true }).then(
    () => location.reload(),
    (error) => warn(causeOf(error)),
  );
});

async function watch() {
  // While the server is down there is nothing new to show, so it only tries again.
  const status = document.hidden ? null : await request("/author/status").catch(() => null);
  if (status && status.savedAt !== main.dataset.savedAt) {
    if (!bench) return location.reload();
    main.dataset.savedAt = status.savedAt;
    swap(status.html);
    trace();
  }
  setTimeout(watch, POLL_MS);
}

if (bench) {
  bench.addEventListener("submit", (event) => event.preventDefault());
  bench.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(trace, TYPING_PAUSE_MS);
  });
  trace();
}
if (!byId("locked")) watch();
