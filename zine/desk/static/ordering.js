// A section can be dragged to its place, within its own list.
import { send } from "./forms.js";

let dragged = null;

function rowUnder({ target }) {
  const row = target.closest?.("[data-list]");
  return dragged && row !== dragged && row?.dataset.list === dragged.dataset.list ? row : null;
}

document.addEventListener("dragstart", ({ target }) => (dragged = target.closest?.("[data-list]")));
document.addEventListener("dragend", () => (dragged = null));
document.addEventListener("dragover", (event) => {
  if (rowUnder(event)) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const row = rowUnder(event);
  if (!row) return;
  event.preventDefault();
  const form = dragged.querySelector("form");
  const data = new FormData(form);
  data.set("to", row.dataset.at);
  send(form, form.getAttribute("action"), data);
});
