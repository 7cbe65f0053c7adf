// Draws an import's preview afresh whenever the file or a choice about it changes.
import { clearFaults, showFaults } from "./faults.js";
import { post } from "./forms.js";

const form = document.getElementById("import");
const preview = document.getElementById("import-preview");
let latest = 0;

async function redraw({ target }) {
  const data = new FormData(form);
  // Answers about one file's or sheet's lines and columns do not hold for another's.
  if (target.name === "file" || target.name === "sheet") {
    for (const field of preview.querySelectorAll("[name]")) if (field !== target) data.delete(field.name);
  }
  const mine = ++latest;
  preview.ariaBusy = "true";
  const reply = await post(preview.dataset.from, data);
  if (mine !== latest) return;
  const focused = document.activeElement.name;
  preview.ariaBusy = null;
  preview.innerHTML = reply.html ?? "";
  if (reply.mistakes) return showFaults(form, reply.mistakes);
  clearFaults(form);
  if (focused) form.elements[focused]?.focus({ preventScroll: true });
}

form.addEventListener("change", redraw);
// Choosing the same file again, after mending it, is reported as a cancel and not as a change.
form.elements.file.addEventListener("cancel", (event) => {
  if (event.target.value) redraw(event);
});
// Enter in a field gives an answer. Only the button imports.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input:not([type=file])")) return;
  event.preventDefault();
  redraw(event);
});
// An undo changes who is on the list already.
document.addEventListener("sent", (event) => {
  if (event.target !== form && form.elements.file.value) redraw({ target: preview });
});
