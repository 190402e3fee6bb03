import { Refusal, byId, keyInLink, request, swap, useKey, warn } from "./shared.js";

const main = document.querySelector("main");
const box = byId("text");
const phone = matchMedia("(max-width: 48rem)");

// The text as it was checked. The server works out its fixes, so offsets never cross the wire.
let checked = null;
let fixed = [];
// The errors with two repairs that got the second.
let second = [];
let chosen = 0;
let busy = false;

async function send(address, fields, then) {
  if (busy) return;
  main.ariaBusy = busy = true;
  try {
    const reply = await request(address, fields);
    warn("");
    then(reply, swap(reply.html));
  } catch (error) {
    complain(error instanceof Refusal ? error.message : main.dataset.offline);
  } finally {
    main.ariaBusy = busy = false;
  }
}

function complain(message) {
  warn(message);
  byId("alert").scrollIntoView({ block: "nearest" });
}

function check() {
  const text = box.value;
  if ([...text].length > main.dataset.limit) return complain(main.dataset.tooLong);
  send("/page/check", { text, redraft: checked !== null }, ({ sitting }, [result]) => {
    [checked, fixed, second] = [{ text, sitting }, [], []];
    byId("write").hidden = true;
    // On a phone the panel would cover the text before the learner has seen it.
    chosen = phone.matches || !byId("card-1") ? 0 : numberIn(result.querySelector(".first a")?.hash ?? "1");
    paint();
    result.querySelector("[data-focus]").focus();
  });
}

const numberIn = (id) => Number(id.match(/\d+$/)[0]);
const linkTo = (number) => document.querySelector(`#essay a[href='#note-${number}']`);
const cards = () => [...document.querySelectorAll(".card")];

/** Makes the page show `chosen` and `fixed`. */
function paint() {
  byId("panel").hidden = !chosen;
  cards().forEach((card, index) => {
    const [number, mark] = [index + 1, byId(`error-${index + 1}`)];
    const [link, isFixed] = [linkTo(number), fixed.includes(number)];
    card.hidden = number !== chosen;
    if (card.hidden) card.querySelectorAll("video").forEach((video) => video.pause());
    for (const element of [card, mark, link]) element.classList.toggle("is-fixed", isFixed);
    mark.classList.toggle("chosen", number === chosen);
    if (isFixed && mark.textContent === "^") mark.textContent = "";
    link.textContent = isFixed ? "✓" : number;
    link.ariaLabel = `${number}, ${card.querySelector(isFixed ? ".done" : "mark").textContent}: ${mark.textContent}`;
  });
  // A link out of the page would lose the learner's text.
  for (const link of document.querySelectorAll("#panel a:not([href^='#'])")) link.target = "_blank";
}

function choose(number) {
  chosen = number;
  paint();
  byId("panel").scrollTop = 0;
  byId(`card-${number}`).focus({ preventScroll: true });
  byId(`error-${number}`).scrollIntoView({ block: "nearest" });
}

function close() {
  const link = linkTo(chosen);
  if (phone.matches) chosen = 0;
  paint();
  link.focus();
}

function edit() {
  byId("result").hidden = true;
  byId("write").hidden = false;
  chosen = 0;
  warn("");
  box.focus();
}

function toggleFix(bySecond, focusAfter) {
  const others = (numbers) => numbers.filter((number) => number !== chosen);
  const wanted = {
    fixed: fixed.includes(chosen) ? others(fixed) : [...fixed, chosen],
    second: bySecond ? [...second, chosen] : others(second),
  };
  send("/page/fix", { ...checked, ...wanted }, ({ text }) => {
    [fixed, second, box.value] = [wanted.fixed, wanted.second, text];
    paint();
    focusAfter?.focus({ preventScroll: true });
  });
}

const actions = {
  edit,
  close,
  clear() {
    checked = null;
    edit();
    // Unlike setting the value, this can be undone.
    box.select();
    document.execCommand("delete");
  },
  next: () => choose((chosen % cards().length) + 1),
  previous: () => choose(chosen - 1 || cards().length),
  fix: () => toggleFix(false),
  // These buttons hide once they are pressed, so the card takes the focus.
  repair: () => toggleFix(false, byId(`card-${chosen}`)),
  repairOtherwise: () => toggleFix(true, byId(`card-${chosen}`)),
};

function define(link) {
  const entry = byId(link.hash.slice(1)).cloneNode(true);
  entry.removeAttribute("id");
  link.closest(".card").querySelector(".definition").replaceChildren(entry);
  entry.scrollIntoView({ block: "nearest" });
}

main.addEventListener("click", (event) => {
  const target = event.target.closest("[data-do], #essay mark[id], a[href^='#']");
  if (!target) return;
  event.preventDefault();
  if (target.dataset.do) actions[target.dataset.do]();
  else if (target.hash?.startsWith("#term-")) define(target);
  else if (!target.closest("#panel")) choose(numberIn(target.hash ?? target.id));
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (form.id === "write") return check();
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  send(address, { ...checked, ...Object.fromEntries(new FormData(form, submitter)) }, (reply, [part]) => {
    paint();
    part.scrollIntoView({ block: "nearest" });
    (part.querySelector("[data-focus]") ?? part).focus();
  });
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && chosen) close();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target === box) box.form.requestSubmit();
});

// The key stays in the address alone, so a bookmark works and the next learner at this computer inherits nothing.
if (keyInLink() !== null) {
  useKey(keyInLink());
  request("/page/who").then(
    ({ name }) => (byId("who").textContent = name),
    (error) => complain(error instanceof Refusal ? error.message : main.dataset.offline),
  );
}
