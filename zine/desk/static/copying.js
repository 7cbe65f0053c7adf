// The Copy button of the report for a helper.
import { tell } from "./said.js";

document.getElementById("copy").addEventListener("click", async () => {
  const report = document.getElementById("report");
  try {
    await navigator.clipboard.writeText(report.textContent);
    tell({ said: ["Copied. Paste it into your message."] });
  } catch {
    getSelection().selectAllChildren(report);
    tell({ said: ["The browser would not copy it. It is selected: press Ctrl-C, or ⌘C."] });
  }
});
