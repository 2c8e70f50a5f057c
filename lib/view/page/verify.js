// The page that verifies: it takes files, shows the work, and puts up what the worker found.
/* global Sheet, Verification, byId, chosenFiles, droppedFiles, element, fetchedFiles, loadOpponent */

let verification = new Verification(hear);
let download = new AbortController();
let clock;

// A saved copy of the page holds verdicts that this visit has not reached.
for (const id of ["results", "announcement", "sequences", "other-games"]) byId(id).replaceChildren();
byId("sheet").close();

const sheet = new Sheet((...request) => loadOpponent(verification.files, ...request));

function inUnits(bytes) {
  if (bytes >= 1e6) return `${Math.round(bytes / 1e6)} MB`;
  return `${Math.max(1, Math.round(bytes / 1e3))} kB`;
}

/** `state` is empty, working, cancelled or done. */
function setState(state) {
  clearInterval(clock);
  document.body.dataset.state = state;
  document.body.classList.toggle("has-files", state !== "empty");
  const hadFocus = [byId("stop"), byId("clear")].includes(document.activeElement);
  byId("work").hidden = state !== "working";
  byId("stop").hidden = state !== "working" && state !== "cancelled";
  byId("stop").textContent = state === "working" ? "Cancel" : "Verify again";
  byId("clear").hidden = state === "empty" || state === "working";
  byId("choose-files").textContent = state === "empty" ? "Choose files" : "Add files";
  byId("choose-folder").textContent = state === "empty" ? "Choose a folder" : "Add a folder";
  if (hadFocus && document.activeElement.offsetParent === null) byId("choose-files").focus();
  if (state !== "done") byId("trouble").hidden = true;
}

/** The checker is silent within a file, so the seconds show that it is at work. */
function showWork(text, share) {
  clearInterval(clock);
  const began = performance.now();
  const seconds = () => Math.round((performance.now() - began) / 1000);
  byId("work-text").textContent = text;
  clock = setInterval(() => (byId("work-text").textContent = `${seconds()} s · ${text}`), 1000);
  if (share > 0.02) byId("work-bar").value = share;
  else byId("work-bar").removeAttribute("value");
}

/** The worker's templates have escaped every name. What is open and what has the focus stay so. */
function showResults(html) {
  const results = byId("results");
  const open = [...results.querySelectorAll("details[open]")].map(({ id }) => id);
  const focused = results.contains(document.activeElement) && document.activeElement.outerHTML;
  results.innerHTML = html;
  for (const id of open) byId(id)?.setAttribute("open", "");
  const targets = [...results.querySelectorAll("a, summary")];
  if (focused) targets.find((each) => each.outerHTML === focused)?.focus({ preventScroll: true });
  sheet.follow();
}

function complain(text) {
  setState("done");
  byId("trouble").textContent = text;
  byId("trouble").hidden = false;
}

function hear({ step, html, isDone, error }) {
  if (html !== undefined) showResults(html);
  if (step) {
    const name = step.path.split("/").at(-1);
    const text = `Verifying ${name}, ${inUnits(step.bytes)} (${step.done + 1} of ${step.files})`;
    showWork(text, step.share);
  }
  if (isDone) {
    setState("done");
    const headings = [...document.querySelectorAll("#results .notice h2")];
    byId("announcement").textContent = headings.map((each) => each.textContent).join(". ");
  }
  if (error) complain(`This browser could not finish: ${error}. Run gamecert-check in a terminal.`);
}

/** `find` promises files. */
async function take(what, find) {
  if (document.body.dataset.state === "working") verification.stop();
  download.abort();
  download = new AbortController();
  const { signal } = download;
  setState("working");
  showWork(`Reading ${what}`, 0);
  scrollTo(0, 0);
  try {
    const files = await find(signal);
    if (!signal.aborted) verification.add(files);
  } catch (error) {
    if (!signal.aborted) complain(`Cannot read ${what}: ${error.message}`);
  }
}

function cancel() {
  download.abort();
  verification.stop();
  setState("cancelled");
}

function clear() {
  cancel();
  verification = new Verification(hear);
  showResults("");
  setState("empty");
}

function offerShipped() {
  const sets = JSON.parse(byId("shipped-sets").textContent);
  // A page that is opened from a disk may not read the files beside it.
  byId("shipped").hidden = sets.length === 0 || location.protocol === "file:";
  for (const { name, paths, bytes } of sets) {
    const onProgress = (done) => (byId("work-bar").value = done / bytes);
    const onclick = () => {
      clear();
      take(name, (signal) => fetchedFiles(paths, onProgress, signal));
    };
    const button = element("button", { type: "button", textContent: name, onclick });
    button.append(element("small", { textContent: inUnits(bytes) }));
    byId(/^A\d+$/.test(name) ? "sequences" : "other-games").append(button);
  }
  byId("other-games").parentElement.hidden = !byId("other-games").hasChildNodes();
}

for (const kind of ["files", "folder"]) {
  byId(`choose-${kind}`).onclick = () => byId(kind).click();
  byId(kind).onchange = () => {
    const files = chosenFiles(byId(kind));
    // So that the same files can be chosen again.
    byId(kind).value = "";
    take("the files", async () => files);
  };
}
byId("clear").onclick = clear;
byId("stop").onclick = () =>
  document.body.dataset.state === "working" ? cancel() : take("the files", async () => []);

addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (event.dataTransfer.types.includes("Files")) {
    take("the files", () => droppedFiles(event.dataTransfer));
  }
});

offerShipped();
setState("empty");
