// Files whatever is dropped anywhere on the page, or chosen, at once.
import { clearFaults, showFaults } from "./faults.js";
import { post } from "./forms.js";
import { refresh, unanswered } from "./refresh.js";
import { tell, tellOnNextPage } from "./said.js";

const MOST_FILES = 500;
// Of one request's bytes, these are left for the files' names.
const SPARE = 2 ** 19;

async function objection(file, limit) {
  if (file.size > limit * 2 ** 20 - SPARE) return `This is over the limit of ${limit} MB.`;
  const unreadable = "This cannot be opened. If it is a folder, drop the files that are in it.";
  return file.arrayBuffer().then(() => "", () => unreadable);
}

function batches(files, limit) {
  const all = [];
  let room = -1;
  for (const file of files) {
    if (file.size > room || all.at(-1).length === MOST_FILES) {
      all.push([]);
      room = limit * 2 ** 20 - SPARE;
    }
    all.at(-1).push(file);
    room -= file.size;
  }
  return all;
}

async function upload(form, files) {
  const { limit } = form.elements.files.dataset;
  const told = { said: [], warnings: [] };
  const readable = [];
  for (const file of files) {
    const why = await objection(file, limit);
    if (why) told.warnings.push({ message: `${file.name}: ${why}`, key: "files" });
    else readable.push(file);
  }
  for (const batch of batches(readable, limit)) {
    const data = new FormData();
    for (const file of batch) data.append("files", file);
    const reply = await post(form.getAttribute("action"), data);
    told.said.push(...(reply.said ?? []));
    told.warnings.push(...(reply.mistakes ?? reply.warnings));
    told.go = reply.go ?? told.go;
  }
  return told;
}

async function file(files) {
  const form = document.getElementById("files");
  if (form.ariaBusy) {
    return tell({ warnings: [{ message: "Others are still being filed. Drop these again after." }] });
  }
  clearFaults(form);
  form.ariaBusy = "true";
  unanswered.add(form);
  const told = await upload(form, files);
  unanswered.delete(form);
  form.reset();
  form.ariaBusy = null;
  if (!told.go) return showFaults(form, told.warnings);
  if (new URL(told.go, location).href === location.href) return refresh().then(() => tell(told));
  tellOnNextPage(told);
  location.assign(told.go);
}

const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
const showDropping = (on) => document.body.classList.toggle("dropping", on);

document.addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  showDropping(true);
});
document.addEventListener("dragleave", (event) => event.relatedTarget || showDropping(false));
document.addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  showDropping(false);
  file([...event.dataTransfer.files]);
});
document.addEventListener("change", ({ target }) => {
  if (target.name === "files" && target.files.length) file([...target.files]);
});
