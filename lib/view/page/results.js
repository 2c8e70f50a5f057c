// What both pages say of some certificates: failures, sequences, other claims, and each one's
// sheet.
/* global SequenceSection, counted, h, isVerified, labelOf, shell */
/* exported Results, commandLine, notice */

const STATUS_WORDS = { verified: "verified", rejected: "rejected", unjudged: "not judged" };
const MAX_ROWS = 2000;

const commandLine = (text) => h("pre", { class: "command" }, text);

/** `tone` is bad, open, good or plain. */
const notice = (id, tone, heading, ...content) =>
  h("section", { id, class: `notice ${tone}` }, h("h2", {}, heading), content);

class Results {
  /**
   * `page` says how the two pages differ: `where` the verdicts were reached, `whyNotPlayed(file,
   * place)`, and `inTerminal(file, command)`, which adds what must be run before.
   */
  constructor(certificates, packs, sequences, page) {
    this.certificates = certificates;
    this.page = page;
    const sections = sequences.map(
      (sequence) => new SequenceSection(sequence, certificates, packs),
    );
    this.sections = sections.filter((section) => !section.isEmpty);
    /** The fragments of the address, each with the file whose sheet it opens. */
    this.byAnchor = new Map(
      [...certificates.files, ...packs].map((file) => [this.anchorOf(file), file]),
    );
    this.tiled = new Set();
    for (const section of this.sections) {
      for (const tile of section.tiles.filter(({ file }) => file)) {
        this.byAnchor.set(section.anchorOf(tile), tile.file);
        this.tiled.add(tile.file.digest);
      }
    }
  }

  anchorOf(file) {
    return `file-${encodeURIComponent(labelOf(file).toWellFormed())}`;
  }

  get failed() {
    return this.certificates.files.filter((file) => file.verdict && !isVerified(file));
  }

  /** How many are verified, as in `8 of 9 certificates`. */
  count() {
    const { files } = this.certificates;
    const verified = files.filter(isVerified).length;
    const all = counted(files.length, "certificate");
    return verified < files.length ? `${verified} of ${all}` : all;
  }

  renderFailures() {
    const ofRules = this.failed.filter(
      (file) => file.claimed?.needsRules && file.verdict.status === "unjudged",
    );
    const others = this.failed.filter((file) => !ofRules.includes(file));
    const row = (file) =>
      h(
        "li",
        {},
        h("b", {}, STATUS_WORDS[file.verdict.status]),
        ` ${labelOf(file)}: ${file.verdict.says}`,
        file.verdict.status === "unjudged" && commandLine(this.checkCommand(file)),
      );
    return [
      ofRules.length > 0 &&
        h(
          "p",
          {},
          `Not judged: ${counted(ofRules.length, "certificate")} whose moves only a rules ` +
            `file knows.`,
        ),
      others.length > 0 && h("p", {}, "These are not verified, and nothing below rests on them:"),
      others.length > 0 && h("ul", { id: "failed" }, others.slice(0, MAX_ROWS).map(row)),
    ];
  }

  renderClaims() {
    const isOther = (file) =>
      file.claimed &&
      !this.certificates.isPart(file) &&
      !this.tiled.has(file.digest) &&
      file.verdict?.status !== "rejected";
    const others = this.certificates.files.filter(isOther);
    const row = (file) => {
      const { claims, count } = file.claimed;
      const status = isVerified(file) ? "verified" : "claimed, not verified here";
      return h(
        "li",
        { class: isVerified(file) ? "verified" : "claimed" },
        h("a", { href: `#${this.anchorOf(file)}` }, claims.at(-1)?.subject ?? "No claim"),
        claims.length > 0 && `: ${claims.at(-1).says}`,
        h(
          "small",
          {},
          [status, count > 1 && `the last of ${counted(count, "claim")}`, labelOf(file)]
            .filter(Boolean)
            .join(" · "),
        ),
      );
    };
    const ofBoards =
      "A claim about a board is no term by itself. Only running its rules file shows which " +
      "terms follow.";
    const note = others.some(({ claimed }) => claimed.hasBoard) && h("small", {}, ofBoards);
    const heading = h("h2", {}, this.sections.length > 0 ? "Other results" : "Results", note);
    return [
      this.sections.map((section) => section.render()),
      others.length > 0 &&
        h(
          "section",
          { id: "others" },
          heading,
          h("ul", { class: "rows group" }, others.slice(0, MAX_ROWS).map(row)),
        ),
    ];
  }

  /** Rows of a `file`, a `tone`, a `word` for what became of it, what it `says`, and `buttons`. */
  renderFiles(rows) {
    const row = ({ file, tone, word, says, buttons }) => {
      const anchor = this.anchorOf(file);
      const path =
        this.byAnchor.get(anchor) === file ? h("a", { href: `#${anchor}` }, file.path) : file.path;
      return h(
        "li",
        { class: tone },
        h("span", { class: "actions" }, buttons),
        h("b", {}, word),
        " ",
        h("span", { class: "path" }, path),
        h("small", {}, says),
      );
    };
    const more =
      rows.length > MAX_ROWS && h("li", {}, `and ${counted(rows.length - MAX_ROWS, "more file")}`);
    return h("ul", { class: "rows files group" }, rows.slice(0, MAX_ROWS).map(row), more);
  }

  rowOf(file) {
    const { status, says } = file.verdict;
    return {
      file,
      tone: { verified: "good", rejected: "bad", unjudged: "open" }[status],
      word: STATUS_WORDS[status],
      says,
    };
  }

  checkCommand(file) {
    return this.page.inTerminal(file, this.certificates.checkCommand(file));
  }

  /** The `title` and the `facts` of the sheet for the claim with this place in a certificate. */
  sheetOf(file, place) {
    const { claims = [], count = 0, reach = [], needsRules } = file.claimed ?? {};
    const claim = claims[place - count + claims.length];
    const [id, k, lastK] = reach[0] ?? [];
    const subject = id && k === lastK && file.claimed.winner ? `${id}, k = ${k}` : claim?.subject;
    const status = file.verdict?.status;
    const lead =
      { verified: "", rejected: "Rejected: ", unjudged: "Not judged: " }[status] ??
      "Not yet verified: ";
    const title =
      lead +
      (claim && status !== "rejected" ? `${subject}: ${claim.says}` : (subject ?? file.path));

    const { files, bytes, positions, replies } = this.certificates.sizeOf(file);
    const size =
      `${counted(positions, "position")} and ${counted(replies, "reply", "replies")} ` +
      `in ${counted(bytes, "byte")}`;
    const whyNot = isVerified(file) && this.page.whyNotPlayed(file, place);
    const play = shell`gamecert play ${file.path}` + (count > 1 ? ` --claim ${place + 1}` : "");
    const facts = [
      whyNot && [
        h("p", { class: "why-not" }, `${whyNot} Play it in a terminal:`),
        commandLine(this.page.inTerminal(file, play)),
      ],
      file.verdict && !isVerified(file) && h("p", { class: "why-not" }, file.verdict.says),
      isVerified(file) &&
        h("p", {}, `Verified ${this.page.where}: ${size}${files > 1 ? ` (${files} files)` : ""}.`),
      !needsRules && [
        h("p", {}, "To check it in a terminal:"),
        commandLine(this.checkCommand(file)),
      ],
      isVerified(file) &&
        h("p", { class: "digest" }, `In the checker's words: ${file.verdict.says}`),
      isVerified(file) && h("p", { class: "digest" }, "BLAKE3 ", h("code", {}, file.digest)),
    ];
    return { title, facts, isPlayed: isVerified(file) && !whyNot };
  }
}
