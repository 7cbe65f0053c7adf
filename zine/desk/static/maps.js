// Shows a map at the window's width, since a large board cannot be read in a column.

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".map > button")) return;
  const dialog = document.getElementById("enlarged");
  dialog.querySelector("div").replaceChildren(target.previousElementSibling.cloneNode(true));
  dialog.showModal();
});
