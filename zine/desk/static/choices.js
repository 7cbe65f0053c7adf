// Shows the part of a form that goes with what is chosen in one of its lists.

function showChosen() {
  for (const part of document.querySelectorAll("fieldset[data-when]")) {
    // A disabled part sends nothing.
    part.hidden = part.disabled = part.form.elements[part.dataset.when].value !== part.dataset.is;
  }
}

for (const event of ["change", "refreshed", "sent"]) document.addEventListener(event, showChosen);
showChosen();
