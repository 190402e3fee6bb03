import { Refusal, byId, keyInLink, request, swap, useKey, warn } from "./shared.js";
import { recall, remember } from "./tab-memory.js";

const main = document.querySelector("main");
const box = byId("text");
const tryFirst = byId("try-first");
const phone = matchMedia("(max-width: 48rem)");
// The key stays in the address alone, so a bookmark works and the next learner at this computer inherits nothing.
const key = keyInLink();
const OUT_OF_DATE = 409;
const DOUBLE_CLICK = { milliseconds: 500, pixels: 10 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const state = {
  // With the fixes so far. The server makes them, so offsets never cross the wire.
  text: "",
  // The server's token for the checked text, or null while the learner writes.
  sitting: null,
  // The number of the open card, or 0.
  chosen: 0,
  tryFirst: false,
  // The state before "New text".
  cleared: null,
  ...recall(key),
};
let busy = false;
let lastPress = null;

const cards = () => [...document.querySelectorAll(".card")];
const links = () => [...document.querySelectorAll("#essay a")];
const numberOf = (card) => Number(card?.dataset.number ?? 0);
const placeOfChosen = () => cards().findIndex((card) => numberOf(card) === state.chosen);
const chosenCard = () => cards()[placeOfChosen()];
/** The card of a mark or a link, whose id counts from the start of the text. */
const cardAt = (id) => cards()[id.match(/\d+$/)[0] - 1];
const markOf = (card) => byId(card.id.replace("card", "error"));
const linkOf = (card) => document.querySelector(`#essay a[href='${card.id.replace("card", "#note")}']`);

function update(changes) {
  remember(key, Object.assign(state, changes));
  paint();
}

/** Makes the page show `state`. */
function paint() {
  byId("write").hidden = state.sitting !== null;
  byId("result").hidden = state.sitting === null;
  byId("bring-back").hidden = !state.cleared || state.text !== "";
  if (box.value !== state.text) box.value = state.text;
  tryFirst.checked = state.tryFirst;
  if (state.sitting === null || !byId("panel")) return;
  const chosen = chosenCard();
  byId("panel").hidden = !chosen;
  cards().forEach((card, index) => paintError(card, index + 1, card === chosen));
  // The text is one stop for Tab, however many errors it has.
  if (!chosen && links().length) links()[0].tabIndex = 0;
  for (const link of document.querySelectorAll("#panel a:not([href^='#'])")) link.target = "_blank";
}

function paintError(card, place, isChosen) {
  const [mark, link] = [markOf(card), linkOf(card)];
  const [isFixed, isUnsure] = ["is-fixed", "is-unsure"].map((name) => card.classList.contains(name));
  card.hidden = !isChosen;
  if (card.hidden) card.querySelectorAll("video").forEach((video) => video.pause());
  for (const element of [mark, link]) {
    element.classList.toggle("is-fixed", isFixed);
    element.classList.toggle("is-unsure", isUnsure);
  }
  mark.classList.toggle("chosen", isChosen);
  if (isFixed && mark.textContent === "^") mark.textContent = "";
  link.textContent = isUnsure ? "?" : isFixed ? "✓" : place;
  link.ariaLabel = `${place}, ${card.querySelector("mark").textContent}: ${mark.textContent}`;
  link.tabIndex = isChosen ? 0 : -1;
}

/** The reply, or null if there is none. A page that is out of date has its text checked again. */
async function send(address, fields) {
  if (busy) return null;
  main.ariaBusy = busy = true;
  let failure;
  try {
    const reply = await request(address + location.search, { text: state.text, sitting: state.sitting, "try-first": state.tryFirst, ...fields });
    warn("");
    return reply;
  } catch (error) {
    failure = error;
  } finally {
    main.ariaBusy = busy = false;
  }
  if (failure.status !== OUT_OF_DATE || (await check())) complainOf(failure);
  return null;
}

const complainOf = (error) => complain(error instanceof Refusal ? error.message : main.dataset.offline);

function complain(message) {
  warn(message);
  byId("alert").scrollIntoView({ block: "nearest" });
}

/** Whether it was checked. */
async function check() {
  if ([...state.text].length > main.dataset.limit) return complain(main.dataset.tooLong);
  const reply = await send("/page/check");
  if (!reply) return false;
  swap(reply.html);
  update({ text: reply.text, sitting: reply.sitting, chosen: 0, cleared: null });
  byId("found").focus();
  // On a phone the panel would cover the text before the learner has seen it.
  if (!phone.matches && cards().length) choose(cardAt(document.querySelector(".first a")?.hash ?? "1"));
  return true;
}

/** Shows the checked text again. If that fails, the text is in the box. */
async function resume() {
  const reply = await send("/page/show");
  if (reply) {
    swap(reply.html);
    update({ sitting: reply.sitting });
    if (chosenCard()) choose(chosenCard());
    else byId("found").focus();
  } else if (!byId("found")) update({ sitting: null });
}

/** Shows every card anew, but keeps each one's open exercise and questions. */
function redraw({ html, text, sitting }) {
  const [open, place] = [document.querySelectorAll(".card > .more"), placeOfChosen()];
  swap(html);
  for (const part of open) byId(part.id)?.replaceWith(part);
  const card = chosenCard() ?? cards()[place] ?? cards().at(-1);
  update({ text, sitting });
  if (card) choose(card);
  else byId("found").focus();
}

function choose(card) {
  update({ chosen: numberOf(card) });
  card.scrollTop = 0;
  card.querySelector(".actions").focus({ preventScroll: true });
  markOf(card).scrollIntoView({ block: "nearest" });
}

function close() {
  const link = linkOf(chosenCard());
  if (phone.matches) update({ chosen: 0 });
  moveTo(link);
}

function moveTo(link) {
  for (const each of links()) each.tabIndex = each === link ? 0 : -1;
  link.focus();
}

function write(changes) {
  update({ sitting: null, chosen: 0, ...changes });
  warn("");
  box.focus();
}

const isOpen = (card) => !card.classList.contains("is-fixed");

const actions = {
  edit: () => write(),
  clear: () => write({ text: "", cleared: { text: state.text, sitting: state.sitting, chosen: state.chosen } }),
  bringBack() {
    byId("result").replaceChildren();
    update({ ...state.cleared, cleared: null });
    resume();
  },
  close,
  next: () => choose(cards()[(placeOfChosen() + 1) % cards().length]),
  previous: () => choose(cards().at(placeOfChosen() - 1)),
  onward: () => choose(cards().slice(placeOfChosen()).find(isOpen) ?? cards().find(isOpen)),
};

function define(link) {
  const entry = byId(link.hash.slice(1)).cloneNode(true);
  entry.removeAttribute("id");
  link.closest(".card").querySelector(".definition").replaceChildren(entry);
  entry.scrollIntoView({ block: "nearest" });
}

/** By then another button may be under the pointer. Not every phone counts taps in `detail`, so time and place tell too. */
function isSecondClick({ detail, timeStamp, screenX, screenY }) {
  if (!detail || !lastPress) return false;
  const isNear = Math.hypot(screenX - lastPress.screenX, screenY - lastPress.screenY) < DOUBLE_CLICK.pixels;
  return isNear && (detail > 1 || timeStamp - lastPress.timeStamp < DOUBLE_CLICK.milliseconds);
}

main.addEventListener("click", (event) => {
  if (isSecondClick(event)) return event.preventDefault();
  lastPress = event.detail && event.target.closest(".actions button") ? event : null;
  const target = event.target.closest("[data-do], #essay mark[id], a[href^='#']");
  if (!target) return;
  event.preventDefault();
  if (busy) return;
  if (target.dataset.do) actions[target.dataset.do]();
  else if (target.hash?.startsWith("#term-")) define(target);
  else if (!target.closest("#panel")) choose(cardAt(target.hash ?? target.id));
});

main.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (form.id === "write") return check();
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const fields = Object.fromEntries(new FormData(form, submitter));
  const reply = await send(address, fields);
  if (!reply) return;
  if (reply.sitting) {
    redraw(reply);
    if ("sentence" in fields) goOnRepairing(fields.sentence, address.endsWith("/repair"));
    return;
  }
  const [part] = swap(reply.html);
  paint();
  part.scrollIntoView({ block: "nearest" });
  (part.querySelector("[data-focus]") ?? part).focus();
});

/** What was typed outlasts a hint, and after a wrong try the learner is back in it. */
function goOnRepairing(typed, wasTried) {
  const field = chosenCard()?.querySelector(".repair textarea");
  if (!field) return;
  field.value = typed;
  if (!wasTried) return;
  for (const part of [field.nextElementSibling, field]) part.scrollIntoView({ block: "nearest" });
  field.focus();
}

box.addEventListener("input", () => update({ text: box.value }));
tryFirst.addEventListener("change", () => update({ tryFirst: tryFirst.checked }));

document.addEventListener("keydown", (event) => {
  const { key: pressed, target } = event;
  if (event.isComposing) return;
  if (pressed === "Escape" && chosenCard()) return close();
  const sendsText = target === box && (event.ctrlKey || event.metaKey);
  const sendsRepair = target.matches(".repair textarea") && !event.shiftKey;
  if (pressed === "Enter" && (sendsText || sendsRepair)) target.form.requestSubmit();
  else if (pressed in ARROWS && !event.altKey && target.matches("#essay a")) {
    moveTo(links().at((links().indexOf(target) + ARROWS[pressed]) % links().length));
  } else return;
  event.preventDefault();
});

/** The address holds the choice, and each request passes it on. */
function readIn(language) {
  update({ sitting: null, chosen: 0 });
  location.replace(`?${new URLSearchParams({ language })}${location.hash}`);
}

function greet({ name, language }) {
  byId("who").textContent = name;
  if (language && !location.search && language !== document.documentElement.lang) readIn(language);
}

byId("language")?.addEventListener("change", ({ target }) => readIn(target.value));

useKey(key);
if (key !== null) request(`/page/who${location.search}`).then(greet, complainOf);
// On a slow network the learner may have started before this script came.
update({ text: state.text || box.value });
if (state.sitting !== null) resume();
