// Shows how a letter would be read, as it is pasted and before it is filed.
import { clearFaults, showFaults } from "./faults.js";
import { post } from "./forms.js";

let waiting;
let latest = 0;

async function preview(form, address) {
  const mine = ++latest;
  const pane = document.getElementById("preview");
  const { text, file } = form.elements;
  const reply = text.value.trim() || file.value ? await post(address, new FormData(form)) : {};
  if (mine !== latest) return;
  pane.innerHTML = reply.html ?? "";
  // A date that is half typed is no mistake yet.
  if (reply.mistakes?.every(({ key }) => key !== "received")) showFaults(form, reply.mistakes);
  else clearFaults(form);
}

for (const event of ["input", "sent"]) {
  document.addEventListener(event, ({ target }) => {
    const form = target.closest("form");
    const address = form?.querySelector("[data-preview]")?.dataset.preview;
    if (!address) return;
    clearTimeout(waiting);
    waiting = setTimeout(preview, event === "sent" ? 0 : 250, form, address);
  });
}
