// Puts each mistake beside the field at fault, or else at the foot of its form.
import { refresh } from "./refresh.js";
import { element, linksTo, placeOf } from "./said.js";

export function clearFaults(form) {
  form.querySelectorAll(".fault").forEach((fault) => fault.remove());
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

// A key is a path, like contents.3.title. A field may be named for any stretch of it.
function fieldFor(form, key) {
  const steps = key.split(".");
  for (let length = steps.length; length; length--) {
    for (let start = steps.length - length; start >= 0; start--) {
      const name = CSS.escape(steps.slice(start, start + length).join("."));
      const field = name && form.querySelector(`[name=${name}]:not([type=hidden], button, :disabled)`);
      if (field) return field;
    }
  }
  return null;
}

export function showFaults(form, mistakes) {
  clearFaults(form);
  let first = null;
  mistakes.forEach((mistake, index) => {
    const fault = element("p", "fault", mistake.message);
    fault.role = "alert";
    fault.id = `${form.getAttribute("id")}-fault-${index}`;
    const field = fieldFor(form, mistake.key);
    const holder = field?.closest(".field");
    if (mistake.line && field?.type === "file") fault.prepend(`Line ${mistake.line}: `);
    else if (!holder && mistake.file) fault.append(" ", placeOf(mistake));
    for (const link of linksTo(mistake.links, "remedy")) fault.append(" ", link);
    if (mistake.key === "stale") fault.append(" ", startAgain(form));
    (holder ?? form).append(fault);
    if (!holder) return;
    field.ariaInvalid = "true";
    field.setAttribute("aria-describedby", fault.id);
    field.closest("details")?.setAttribute("open", "");
    first ??= field;
  });
  first?.focus();
  form.querySelector(".fault")?.scrollIntoView({ block: "nearest" });
}

function startAgain(form) {
  const button = element("button", "small", "Show it as it is now");
  button.type = "button";
  button.onclick = () => {
    form.reset();
    clearFaults(form);
    refresh();
  };
  return button;
}
