// The page that verifies. A visitor changes only the list of files and the wishes to verify or skip
// some. After each change `derive` works out all that follows from them, and the screen is drawn
// anew.
/* global Auditor, Certificates, GivenFiles, Helper, Results, Sheet, Store, Work */
/* global afterUnpacking, byId */
/* global chosenFiles, drawResults, drawWork, droppedFiles, fateOf, h, isVerified, packFacts */
/* global patch */
/* global shippedFiles, sourceOf */
/* exported settings */

/** Playing keeps about 100 bytes for each, and must stay below the 4 GiB of WebAssembly. */
const MAX_POSITIONS_PLAYED = 20e6;
/** The page rests this many times as long as it took to draw, and so stays free for clicks. */
const REST_AFTER_DRAWING = 5;
/**
 * A wish to have a file verified is its urgency, which for a clicked file is the time of the
 * click.
 */
const [SKIPPED, WANTED, NEEDED] = [-1, 0, 1];

const settings = JSON.parse(byId("settings").textContent);
const store = new Store(settings.build);
const { verdicts, wishes } = store.state;
const list = new GivenFiles(store, refresh);
const work = new Work(list, verdicts, refresh);
const auditor = new Auditor();
const promisedSequences = list.reader.ask("sequences");
/** What was last derived. It lags behind the list, and is empty until the checker has started. */
let view = { all: [], certificates: new Certificates([]), wanted: new Set() };
let isStale = false;
let isRefreshing = false;
let drawingMs = 0;
/** How many drops or clicks have not yet given their files. */
let takings = 0;
/** The element that gets the focus as soon as it is drawn. */
let focusWanted = null;

const page = {
  where: "in this browser",
  inTerminal: (file, command) => afterUnpacking([file], command),
  whyNotPlayed(file) {
    // A drawn game reads each part only when play reaches it.
    return (
      file.claimed.positions > MAX_POSITIONS_PLAYED &&
      "This proof is too large to play in a browser."
    );
  },

  describe(file, place) {
    if (file.kind !== "pack") {
      const { title, facts, isPlayed } = view.results.sheetOf(file, place);
      const state = view.wanted.has(file) ? "It is being verified." : "It was skipped.";
      const waiting = !file.verdict && [
        h("p", { class: "why-not" }, state),
        view.wanted.has(file) && h("progress", {}),
      ];
      return { title, facts: [waiting, facts], isPlayed };
    }
    const { word, says } = fateOf(file, view);
    const title = word === "pack" ? "A pack, not verified here" : "An unfinished search";
    return {
      title,
      facts: [h("p", { class: "why-not" }, says), word === "pack" && packFacts(file, view.files)],
    };
  },

  onOpen(file) {
    if (file.kind === "certificate" && !file.verdict) wish([file], Date.now());
  },

  async load(file, place, onProgress, signal) {
    const helper = new Helper(onProgress);
    signal.addEventListener("abort", () => helper.end());
    const blobs = view.certificates
      .proofOf(file)
      .filter(isVerified)
      .map(({ blob }) => blob);
    const game = await helper.ask("load", { blobs, place });
    return { ...game, turn: (line) => helper.ask("turn", { line }) };
  },
};
const sheet = new Sheet(page);

async function derive() {
  const sequences = await promisedSequences;
  const all = list.all();
  const files = all.filter(({ replacedBy }) => !replacedBy);
  const ofKind = (kind) => files.filter((file) => file.kind === kind);
  const [terms, packs] = [ofKind("terms"), ofKind("pack")];
  const certificates = new Certificates(ofKind("certificate"));
  for (const file of certificates.files) file.verdict = work.verdictOn(certificates.proofOf(file));

  const audits = new Map();
  for (const file of terms) audits.set(file, await auditor.audit(file, certificates));
  const needed = new Set([...audits.values()].flatMap(({ awaited }) => awaited));
  const urgency = (file) => {
    // What is at hand is verified unasked. The rest is fetched only if its claim is unknown.
    const unasked = needed.has(file) ? NEEDED : file.claimed && !file.blob ? SKIPPED : WANTED;
    const wished = wishes.get(file.id) ?? wishes.get(file.archive?.id) ?? unasked;
    return wished === SKIPPED ? SKIPPED : Math.max(wished, unasked);
  };
  const proofs = certificates.files
    .filter((file) => !file.verdict && urgency(file) !== SKIPPED)
    .map((file) => certificates.proofOf(file));
  const wanted = new Set(proofs.flat().filter(({ verdict }) => !verdict));
  const results = new Results(certificates, packs, sequences, page);
  return { all, files, certificates, audits, wanted, results, proofs: outermost(proofs), urgency };
}

/** Those that are no part of another. Of two that cite each other, one stays. */
function outermost(proofs) {
  const covered = new Set();
  return proofs
    .sort((a, b) => b.length - a.length)
    .filter((proof) => {
      const isNew = !covered.has(proof[0]);
      proof.forEach((file) => covered.add(file));
      return isNew;
    });
}

async function refresh() {
  isStale = true;
  document.body.dataset.state = "working";
  if (isRefreshing) return;
  isRefreshing = true;
  try {
    while (isStale) {
      // Changes that come together are drawn together.
      await new Promise((resolve) => setTimeout(resolve, Math.min(REST_AFTER_DRAWING * drawingMs, 500)));
      isStale = false;
      view = await derive();
      // A part of a proof may be among the files that are still to be read.
      const isReading = view.all.some(({ kind }) => kind === "unread");
      if (!isReading) work.want(view.proofs, view.urgency);
      const began = performance.now();
      draw();
      drawingMs = performance.now() - began + 5;
      if (!isStale && !work.isBusy && !isReading) await store.last;
    }
    if (!work.isBusy && takings === 0 && view.all.every(({ kind }) => kind !== "unread")) finish();
  } catch (error) {
    byId("results").replaceChildren();
    complain(`This browser could not finish: ${error.message}. Run gamecert-check in a terminal.`);
    finish();
  }
  isRefreshing = false;
}

function draw() {
  const running = new Set(
    [...work.running.values()].flatMap(({ proof }) => proof.map(({ id }) => id)),
  );
  for (const file of view.all) file.isRunning = running.has(file.id);
  const hasFiles = view.all.length > 0;
  document.body.classList.toggle("has-files", hasFiles);
  byId("choose-files").textContent = hasFiles ? "Add files" : "Choose files";
  byId("choose-folder").textContent = hasFiles ? "Add a folder" : "Choose a folder";
  drawWork(view, work);
  drawResults(view);
  sheet.follow(view.results.byAnchor);
  store.saveState();
  const target = focusWanted && document.querySelector(focusWanted);
  if (target) focusWanted = null;
  target?.focus({ preventScroll: true });
}

function finish() {
  document.body.dataset.state = "done";
  const headings = [...document.querySelectorAll("#results .notice h2")];
  byId("announcement").textContent = headings.map((each) => each.textContent).join(". ");
}

function complain(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = false;
}

/** `found` promises files. */
async function take(what, found) {
  takings += 1;
  document.body.dataset.state = "working";
  byId("trouble").hidden = true;
  try {
    list.add(await found);
  } catch (error) {
    complain(`Cannot read ${what}: ${error.message}`);
  }
  takings -= 1;
  refresh();
}

function wish(files, urgency) {
  for (const { id } of files) wishes.set(id, urgency);
  refresh();
}

function remove(entries) {
  for (const { id } of entries.flatMap((entry) => [entry, ...(entry.members ?? [])]))
    wishes.delete(id);
  list.remove(entries);
}

const withId = (id) => view.all.filter((file) => String(file.id) === id);
const proofsWithId = (id) => withId(id).flatMap((file) => view.certificates.proofOf(file));
const unverified = () => view.certificates.files.filter(({ verdict }) => !verdict);

/** The files of which the view cannot yet say whether they are wanted. */
function undecided() {
  const seen = new Set(view.all);
  return list.entries.filter((entry) => entry.kind === "unread" || !seen.has(entry));
}

const ACTIONS = {
  choose: (kind) => byId(kind).click(),
  clear() {
    remove(list.entries);
    byId("choose-files").focus();
  },
  cancel: () => wish([...view.wanted, ...undecided()], SKIPPED),
  "verify-all": () =>
    wish(
      unverified().filter((file) => !view.wanted.has(file)),
      WANTED,
    ),
  verify: (id) => wish(withId(id), Date.now()),
  skip: (id) => wish(proofsWithId(id), SKIPPED),
  remove: (id) => remove(withId(id)),
  "remove-source": (source) => remove(list.entries.filter((entry) => sourceOf(entry) === source)),
  async show(name) {
    scrollTo(0, 0);
    take(name, shippedFiles(name));
    const sequences = await promisedSequences;
    focusWanted = sequences.some(({ id }) => id === name) ? `#${name} .tiles a` : "#others a";
  },
};

addEventListener("click", ({ target, detail }) => {
  const { action, target: about } = target.closest("[data-action]")?.dataset ?? {};
  // After the first click of two, another row's button may lie under the pointer.
  if (action && detail < 2 && target.ariaDisabled !== "true") ACTIONS[action](about);
});
for (const kind of ["files", "folder"]) {
  byId(kind).onchange = () => {
    take("the files", chosenFiles(byId(kind)));
    // So that the same files can be chosen again.
    byId(kind).value = "";
  };
}
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (event.dataTransfer.types.includes("Files"))
    take("the files", droppedFiles(event.dataTransfer));
});
// Each entry of the history has a state of its own.
addEventListener("hashchange", () => store.saveState());
setInterval(() => work.isBusy && drawWork(view, work), 1000);

function offerShipped() {
  const offer = (name) =>
    h(
      "button",
      {
        type: "button",
        "data-action": "show",
        "data-target": name,
        "data-key": name.replace(/^A/, ""),
      },
      name,
    );
  const isSequence = (name) => /^A\d+$/.test(name);
  const others = settings.shipped.filter((name) => !isSequence(name));
  patch(byId("sequences"), h("p", {}, settings.shipped.filter(isSequence).map(offer)));
  patch(byId("other-games"), h("p", {}, others.map(offer)));
  byId("other-games").parentElement.hidden = others.length === 0;
  // A page that is opened from a disk may not read the files beside it.
  byId("shipped").hidden = settings.shipped.length === 0 || location.protocol === "file:";
}

// A saved copy of the page holds verdicts that this visit has not reached.
byId("results").replaceChildren();
byId("sheet").close();
offerShipped();
take("the files of this visit", store.files());
