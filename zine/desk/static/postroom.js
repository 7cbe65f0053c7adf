// The Post screen's own scripts.
import "./dropping.js";
import "./selecting.js";
import "./shortcuts.js";

// The first click may bring up the next letter, or item, with its own button in the same place.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
});
