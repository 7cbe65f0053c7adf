// Single keys work the letter. A control names its own key, in `data-key`.

const all = (selector) => [...document.querySelectorAll(selector)];

function neighbour(items, current, step) {
  const at = items.indexOf(current);
  return at < 0 ? items[0] : items[at + step];
}

// The passage's own control comes first, then the last message's, then the letter's.
function controlFor(key, passage) {
  const selector = `[data-key="${CSS.escape(key)}"]`;
  const own = passage?.querySelector(selector);
  // An offer is for the whole passage, and is put away while some of its words are selected.
  if (own) return own.closest(".offers") && !own.offsetParent ? null : own;
  const others = all(selector).filter((control) => !control.closest(".passage"));
  return others.find((control) => control.closest("#said")) ?? others[0];
}

function work(control) {
  if (control.matches("summary")) return control.click();
  // A stray key must not print anything, so a button in a closed drawer does not answer.
  if (control.matches("button")) return control.closest("details:not([open])") ?? control.click();
  control.closest("details")?.setAttribute("open", "");
  control.focus();
}

// A form has several buttons, and Enter in a field means the one beside it.
function enter(event) {
  const { target } = event;
  if (!target.matches(".tools :is(input, select)")) return;
  event.preventDefault();
  if (target.name === "words") target.closest(".passage").focus();
  else if (target.matches("input")) target.closest(".tool").querySelector("button").click();
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const passage = target.closest(".passage");
  if (key === "Enter") return enter(event);
  if (key === "Escape") return passage?.focus();
  if (target.matches("input, textarea, select") || key.length !== 1) return;
  if (key === "j" || key === "k") return neighbour(all(".passage"), passage, key === "j" ? 1 : -1)?.focus();
  // A key that is held down must not go on to decide the next letter, unread.
  if (event.repeat) return;
  if (key === "n" || key === "b") {
    const current = document.querySelector(".waiting [aria-current]");
    return neighbour(all(".waiting a"), current, key === "n" ? 1 : -1)?.click();
  }
  const control = controlFor(key, passage);
  if (!control) return;
  event.preventDefault();
  work(control);
});

// After a decision the keys go on from the next passage that waits, or else from the same place.
let decided = null;

document.addEventListener("sent", ({ target }) => {
  if (!target.closest(".post-letter, #said")) return;
  const passage = target.closest(".passage") ?? document.activeElement.closest(".passage");
  decided = { start: Number(passage?.id.split("-")[1] ?? 0), waited: !passage || passage.matches(".waits") };
});

document.addEventListener("refreshed", () => {
  if (!decided) return;
  const onward = all(".passage").filter((each) => Number(each.dataset.end) > decided.start);
  const waiting = decided.waited && [...onward, ...all(".passage")].find((each) => each.matches(".waits"));
  (waiting || onward[0])?.focus();
  decided = null;
});

document.querySelector(".passage[data-wanted]")?.focus();
