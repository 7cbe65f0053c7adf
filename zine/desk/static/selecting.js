// Words selected in a letter, by mouse or by arrow keys, are what its passage's tools act on.

const MOST_ECHOED = 200;
// The server counts code points, and the browser counts UTF-16 units.
const codePoints = (text) => [...text].length;

function forget(form) {
  form.elements.span.value = form.elements.words.value = "";
}

function forgetAll() {
  document.querySelectorAll(".passage .tools").forEach(forget);
  CSS.highlights?.clear();
}

// What a range covers of each passage's words, whatever lies between them.
function partsOf(range) {
  return [...document.querySelectorAll(".passage .words")].flatMap((words) => {
    const node = words.firstChild;
    if (!node || !range.intersectsNode(node)) return [];
    const from = range.startContainer === node ? range.startOffset : 0;
    const to = range.endContainer === node ? range.endOffset : node.length;
    const text = node.data.slice(from, to);
    const start = Number(words.dataset.start) + codePoints(node.data.slice(0, from));
    return text.trim() ? [{ words, text, start, end: start + codePoints(text) }] : [];
  });
}

// Returns the form that now holds the selection, if there is one.
function remember() {
  const selection = getSelection();
  const range = selection.rangeCount ? selection.getRangeAt(0) : null;
  const parts = range ? partsOf(range) : [];
  forgetAll();
  if (!parts.length) return null;
  const form = parts[0].words.closest(".passage").querySelector(".tools");
  const text = parts.map((part) => part.text).join(" ").trim().replace(/\s+/g, " ");
  const half = MOST_ECHOED / 2;
  form.elements.span.value = `${parts[0].start}-${parts.at(-1).end}`;
  form.elements.words.value = text.length > MOST_ECHOED ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
  form.querySelector("details").open = true;
  // The browser's own selection goes as soon as a field is clicked.
  CSS.highlights?.set("chosen", new Highlight(range.cloneRange()));
  return form;
}

let isSelecting = false;
document.addEventListener("pointerdown", ({ target }) => (isSelecting = !!target.closest(".passage .words")));
document.addEventListener("mouseup", () => {
  if (isSelecting) remember()?.closest(".passage").focus({ preventScroll: true });
  isSelecting = false;
});

// The selection is from one word to another, by their numbers.
let chosen = null;

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.matches(".passage") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") {
    getSelection().removeAllRanges();
    return forgetAll();
  }
  const node = target.querySelector(".words").firstChild;
  if (!node || !["ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) return;
  event.preventDefault();
  const words = [...node.data.matchAll(/\S+/g)];
  const last = words.length - 1;
  const goesOn = chosen?.node === node && target.querySelector(".tools").elements.span.value;
  const fresh = { ArrowRight: 0, Home: 0, ArrowLeft: last, End: last }[key];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const to = goesOn && step ? Math.min(Math.max(chosen.to + step, 0), last) : fresh;
  chosen = { node, to, from: goesOn && event.shiftKey ? chosen.from : to };
  const [first, final] = [words[Math.min(chosen.from, to)], words[Math.max(chosen.from, to)]];
  getSelection().setBaseAndExtent(node, first.index, node, final.index + final[0].length);
  remember();
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".tools [name=words]")) return;
  target.form.elements.span.value = "";
  CSS.highlights?.clear();
});

document.addEventListener("sent", ({ target }) => {
  if (!target.matches(".tools")) return;
  target.reset();
  getSelection().removeAllRanges();
  forgetAll();
});
