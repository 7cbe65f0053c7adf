// The typeset pages. A proof of the section just saved lies over them until they catch up.
import { element } from "./said.js";

// A scrolling pile of pages. A position in it is in pages from the top of the first.
class Pile {
  constructor(pane, kind) {
    this.address = `${pane.dataset.pictures}/${kind}`;
    this.holder = pane.querySelector(`.${kind}`);
    this.pdf = null;
  }

  get pitch() {
    return this.holder.firstElementChild?.getBoundingClientRect().height || 1;
  }

  get position() {
    return this.holder.scrollTop / this.pitch;
  }

  set position(pages) {
    this.holder.scrollTop = pages * this.pitch;
  }

  // Resolves once the pages in view are drawn.
  show(pdf, position, wanted = null) {
    this.pdf = pdf;
    const { holder } = this;
    holder.style.setProperty("--proportion", pdf.proportion);
    while (holder.children.length > pdf.labels.length) holder.lastChild.remove();
    while (holder.children.length < pdf.labels.length) {
      holder.appendChild(element("figure", "")).append(element("img", ""), element("figcaption", ""));
    }
    this.position = position;
    const depth = holder.clientHeight / this.pitch;
    const share = (wanted - this.position) / depth;
    if (wanted !== null && (share < 0.05 || share > 0.85)) this.position = wanted - depth / 3;
    const top = this.position;
    const width = Math.ceil(holder.querySelector("img").clientWidth * Math.max(devicePixelRatio, 1.4));
    const drawn = pdf.labels.map((label, index) => {
      const [picture, caption] = holder.children[index].children;
      const inView = index + 1 > top && index < top + depth;
      picture.loading = inView ? "eager" : "lazy";
      picture.alt = `Page ${label}`;
      caption.textContent = label;
      const address = `${this.address}/${pdf.version}/${index}?width=${width}`;
      // The server draws one page at a time, and those in view must not queue behind the rest.
      const load = () => this.pdf === pdf && (picture.src = address);
      if (!inView) return load;
      load();
      return picture.decode().catch(() => {});
    });
    const ready = Promise.all(drawn.filter((each) => each instanceof Promise));
    ready.then(() => drawn.forEach((each) => each instanceof Promise || each()));
    return ready;
  }
}

// The section that a position is in, and how far into it, which a change elsewhere does not alter.
function placeAt(pdf, position) {
  const above = Object.entries(pdf.places).filter(([, start]) => start <= position + LEAD + 0.01);
  const [anchor, start] = above.sort((one, other) => one[1] - other[1]).pop() ?? ["", 0];
  return { anchor, offset: position - start, position };
}

function positionOf(pdf, { anchor, offset, position }) {
  return anchor in pdf.places ? pdf.places[anchor] + offset : position;
}

// Of a page, shown above a section's heading.
const LEAD = 0.04;
let piles = null;
// Where the proof was opened, to tell whether the reader has since moved in it.
let opened = 0;
let wanted = "";

function setUp(pane) {
  piles = { pane, whole: new Pile(pane, "whole"), proof: new Pile(pane, "proof") };
  wanted = pane.dataset.anchor;
  piles.whole.holder.addEventListener("scroll", () => {
    sessionStorage.setItem(`place ${pane.dataset.issue}`, piles.whole.position);
  });
}

function showProof(pdf) {
  const { whole, proof } = piles;
  const again = !proof.holder.hidden && proof.pdf.anchor === pdf.anchor;
  const place = whole.pdf && placeAt(whole.pdf, whole.position);
  const into = place?.anchor === pdf.anchor ? Math.max(place.offset, 0) : 0;
  proof.holder.hidden = false;
  // On its own a section falls into other columns, so what was changed is brought into view.
  const shown = proof.show(pdf, again ? proof.position : into, pdf.change);
  if (!again || pdf.change !== null) opened = proof.position;
  return shown.then(() => proof.holder.classList.add("drawn"));
}

function showWhole(pdf, news) {
  const { pane, whole, proof } = piles;
  let position = Number(sessionStorage.getItem(`place ${pane.dataset.issue}`));
  if (whole.pdf) position = positionOf(pdf, placeAt(whole.pdf, whole.position));
  if (!news.proof && !proof.holder.hidden && Math.abs(proof.position - opened) > 0.01) {
    position = positionOf(pdf, { anchor: proof.pdf.anchor, offset: proof.position, position });
  }
  // A section that was only just added is looked for until the pages have caught up.
  if (wanted in pdf.places) position = pdf.places[wanted] - LEAD;
  if (!news.working || whole.pdf) wanted = "";
  return whole.show(pdf, position);
}

function stateOf(news) {
  if (news.mistakes) return news.whole || news.proof ? "These are the last good pages" : "No pages yet";
  if (news.proof) return `“${news.proof.title}” on its own. The whole issue follows…`;
  if (news.working) return "Setting the pages…";
  const count = news.whole?.labels.length ?? 0;
  return `${count} page${count === 1 ? "" : "s"}, up to date`;
}

export async function showPages(news) {
  const pane = document.getElementById("pages");
  if (!pane) return;
  if (piles?.pane !== pane) setUp(pane);
  const { whole, proof } = piles;
  const state = pane.querySelector(".state");
  if (state.textContent !== stateOf(news)) state.textContent = stateOf(news);
  state.classList.toggle("stale", news.mistakes > 0);
  piles.news = news;
  const lifting = !news.proof && !proof.holder.hidden;
  const work = [];
  if (news.proof && (proof.holder.hidden || news.proof.version !== proof.pdf.version)) {
    work.push(showProof(news.proof));
  }
  if (news.whole && (lifting || news.whole.version !== whole.pdf?.version)) {
    work.push(showWhole(news.whole, news));
  }
  await Promise.all(work);
  if (!piles.news.proof) {
    proof.holder.hidden = true;
    proof.holder.classList.remove("drawn");
  }
}
