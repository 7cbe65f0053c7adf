// The pages are drawn by the server. These scripts only send forms and keep a page current.
import "./choices.js";
import "./editor.js";
import "./forms.js";
import "./maps.js";
import "./ordering.js";
import "./preview.js";
import { refresh } from "./refresh.js";
import { showPages } from "./pages.js";
import { closed } from "./said.js";

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function follow() {
  const working = document.getElementById("working");
  let drawn = Number(document.body.dataset.serial);
  let serial = -1;
  let failures = 0;
  for (;;) {
    // A browser allows only six connections to the desk, and hidden tabs must not hold them.
    while (document.hidden) await pause(300);
    let news;
    try {
      const busy = document.querySelector("form[aria-busy]") ? "&busy=yes" : "";
      const reply = await fetch(`${document.body.dataset.news}?after=${serial}${busy}`);
      news = await reply.json();
    } catch {
      if (++failures === 3) closed();
      await pause(1000);
      continue;
    }
    failures = 0;
    serial = news.serial;
    working.textContent = news.progress || (news.working ? "Setting the pages" : "");
    const shown = showPages(news);
    if (serial !== drawn) {
      drawn = serial;
      // The pages come first: they are what the editor is waiting for.
      Promise.race([shown, pause(500)]).then(refresh);
    }
  }
}

if (document.body.dataset.news) follow();
