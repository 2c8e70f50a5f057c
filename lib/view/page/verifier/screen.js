// Draws a view of the list of files. A button names what it does in `data-action`.
/* global TONES, byId, counted, fateOf, h, inUnits, isVerified, nameOf, notice, patch */
/* exported drawResults, drawWork, sourceOf */

const button = (label, action, target, about) =>
  h(
    "button",
    {
      type: "button",
      "data-action": action,
      "data-target": target,
      "aria-label": `${label} ${about}`,
    },
    label,
  );

const byGravity = (a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone);

/** The folder or archive under which a file is listed. Empty for one that was given by itself. */
function sourceOf({ archive, head, isLoose, path }) {
  if (archive) return `in ${archive.path}`;
  return head ? `${path.split("/")[1]}, from this site` : isLoose ? "" : `${path.split("/")[0]}/`;
}

function drawResults(view) {
  const fates = view.all.map((file) => fateOf(file, view));
  const noticed = fates.filter(({ heading }) => heading).sort(byGravity);
  const notices = noticed.map(({ file, tone, heading, content }) =>
    notice(`notice-${file.id}`, tone, heading, content),
  );
  const content = fates.length > 0 && [
    verdictOn(view, noticed),
    notices,
    view.results.renderClaims(),
    listOf(fates, view),
  ];
  patch(byId("results"), h("main", {}, content));
}

/** It is green only if every certificate is verified and no other file has left anything open. */
function verdictOn({ certificates: { files }, results, all }, noticed) {
  if (files.length === 0) {
    const isReading = all.some(({ kind }) => kind === "unread");
    const advice = h("p", {}, "Add certificates, their folder, or a .tar.gz that holds them.");
    return (
      !isReading &&
      notice("verdict", "open", "No certificate is among the files, so nothing is verified", advice)
    );
  }
  const [gravest] = noticed;
  const isRejected = results.failed.some(({ verdict }) => verdict.status === "rejected");
  const isClean =
    files.every(isVerified) &&
    (gravest?.tone ?? "good") === "good" &&
    all.every(({ kind }) => kind !== "unread");
  const tone = isRejected || gravest?.tone === "bad" ? "bad" : isClean ? "good" : "open";
  const unchecked = files.filter(({ verdict }) => !verdict).length;
  const replaced = all.filter(({ replacedBy }) => replacedBy).map(({ path }) => path);
  return notice(
    "verdict",
    tone,
    `${results.count()} verified in this browser`,
    gravest && gravest.tone !== "good" && h("p", {}, h("b", {}, `But ${gravest.heading}.`)),
    unchecked > 0 &&
      h("p", {}, `Of ${counted(unchecked, "certificate")} the page shows only what is claimed.`),
    replaced.length > 0 &&
      h(
        "p",
        {},
        `Replaced by a later file: ${replaced.slice(0, 5).join(", ")}`,
        replaced.length > 5 ? " …" : ".",
      ),
    results.renderFailures(),
  );
}

function listOf(fates, { results, wanted }) {
  function row(fate) {
    const { file } = fate;
    const isOpen = file.kind === "certificate" && !file.verdict && !file.replacedBy;
    const toggle = wanted.has(file)
      ? button("Skip", "skip", file.id, file.path)
      : button("Verify", "verify", file.id, file.path);
    return {
      ...fate,
      buttons: [isOpen && toggle, !file.archive && button("Remove", "remove", file.id, file.path)],
    };
  }
  function group([source, members]) {
    const rows = results.renderFiles(members.sort(byGravity).map(row));
    if (source === "") return h("div", { id: "source-" }, rows);
    const counts = [...Map.groupBy(members, ({ word }) => word)].map(
      ([word, them]) => `${them.length} ${word}`,
    );
    const remove =
      !members[0].file.archive && h("p", {}, button("Remove all", "remove-source", source, source));
    return h(
      "details",
      { id: `source-${source}` },
      h("summary", {}, source, h("small", {}, counts.join(", "))),
      remove,
      rows,
    );
  }
  const groups = Map.groupBy(fates, ({ file }) => sourceOf(file));
  return h(
    "section",
    { id: "given" },
    h("h2", {}, "Every file, and what became of it"),
    [...groups].map(group),
  );
}

function inTime(seconds) {
  if (seconds < 5) return "a few seconds";
  return seconds < 90
    ? `about ${5 * Math.round(seconds / 5)} seconds`
    : `about ${Math.round(seconds / 60)} minutes`;
}

/** Its two buttons never move or change their meaning, so a double click does no harm. */
function drawWork({ certificates, wanted }, work) {
  const open = certificates.files.filter(({ verdict }) => !verdict);
  const rest = open.filter((file) => !wanted.has(file));
  const toFetch = rest.reduce((sum, { blob, size }) => sum + (blob ? 0 : size), 0);
  byId("work").hidden = open.length === 0;
  byId("cancel").setAttribute("aria-disabled", wanted.size === 0);
  byId("verify-all").setAttribute("aria-disabled", rest.length === 0);
  byId("work-text").textContent = work.isBusy
    ? `${counted(wanted.size, "certificate")} to go, ${inTime(work.secondsLeft())} left`
    : `${counted(rest.length, "certificate")} not verified` +
      (toFetch > 0 ? `, ${inUnits(toFetch)} to fetch` : "");
  const job = ({ proof: [{ id, path, size, blob }] }) =>
    h(
      "li",
      { id: `job-${id}` },
      h("span", {}, `${blob ? "Verifying" : "Fetching"} ${nameOf(path)}, ${inUnits(size)}`),
      button("Skip", "skip", id, path),
    );
  patch(byId("jobs"), h("ul", {}, [...work.running.values()].map(job)));
}
