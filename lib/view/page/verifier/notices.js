// What became of each file: a row in the list for every one, and a notice for those that need more.
/* global auditCommand, commandLine, counted, h, inUnits, isVerified, labelOf, nameOf */
/* global packCommand, settings, shell */
/* exported TONES, fateOf, packFacts */

const TONES = ["bad", "open", "good", "plain"];
const AUDIT_WORDS = {
  confirmed: ["good", "confirmed"],
  incomplete: ["open", "not wholly confirmed"],
  unreadable: ["open", "no certificate, and cannot be read as terms"],
  rejected: ["bad", "not confirmed, as a certificate is rejected"],
  contradicted: ["bad", "contradicted"],
};

const paragraphs = (...lines) => lines.filter(Boolean).map((line) => h("p", {}, line));

/**
 * Its `tone`, a `word` and what it `says` for the list, and perhaps the `heading` and `content` of
 * a notice.
 */
function fateOf(file, view) {
  if (file.replacedBy) {
    return {
      file,
      tone: "plain",
      word: "replaced",
      says: `The ${file.replacedBy.path} that was given later counts in its place.`,
    };
  }
  const isOwnCase = file.kind === "certificate" || file.kind === "terms" || !file.trouble;
  return { file, ...FATES[isOwnCase ? file.kind : "closed"](file, view) };
}

const FATES = {
  unread: () => ({ tone: "open", word: "being read", says: "" }),

  unused: ({ says }) => ({ tone: "plain", word: "not used", says }),

  module: () => ({ tone: "plain", word: "not run", says: "A Python file that defines no terms." }),

  archive: ({ members }) => ({
    tone: "plain",
    word: "unpacked",
    says: `It holds ${counted(members.length, "file")}.`,
  }),

  closed(file) {
    const says = file.trouble
      ? `Nothing in it is verified: ${file.trouble}.`
      : "Unpack it, and give this page the folder.";
    const isDamaged = file.kind === "archive";
    const command = isDamaged && commandLine(shell`tar -xf ${file.path} && gamecert-check .`);
    const heading = `${labelOf(file)} ${isDamaged ? "cannot be unpacked" : "is not opened"}`;
    return {
      tone: isDamaged ? "bad" : "open",
      word: "not opened",
      says,
      heading,
      content: [paragraphs(says), command],
    };
  },

  certificate(file, { results, wanted }) {
    if (file.verdict) return results.rowOf(file);
    const word = file.isRunning ? "being verified" : wanted.has(file) ? "waiting" : "not verified";
    const claim = file.claimed?.claims.at(-1);
    return {
      tone: "open",
      word,
      says: `${inUnits(file.size)}. ${claim ? `It claims: ${claim.subject}: ${claim.says}.` : ""}`,
    };
  },

  terms(file, { audits, wanted }) {
    const { status, lines, awaited } = audits.get(file);
    const about = (tone, word, ...content) => ({
      tone,
      word: word.split(",")[0],
      says: content.at(-1),
      heading: `${labelOf(file)} is ${word}`,
      content: paragraphs(...content),
    });
    if (awaited.length > 0 && status !== "contradicted") {
      const which = awaited.every((it) => wanted.has(it))
        ? "are being verified"
        : "are not verified";
      return about(
        "open",
        "not audited yet",
        `Of the certificates that it rests on, ${awaited.length} ${which}.`,
      );
    }
    if (status === "unreadable" && lines.some((line) => line.includes("--rules"))) {
      return about(
        "open",
        "not audited",
        "Its sequence is not built in, so only running its rules file can confirm the terms.",
      );
    }
    return about(...AUDIT_WORDS[status], ...lines);
  },

  rules(file, { files, certificates }) {
    const own = certificates.files.filter((it) => !it.head && !certificates.isPart(it));
    const [verified, left] = [
      own.filter(isVerified).length,
      own.filter((it) => it.claimed?.needsRules).length,
    ];
    const command = auditCommand(file, files);
    const isBeside = (it) => it.kind === "module" && it.archive === file.archive;
    const source = (it) =>
      h(
        "details",
        { open: it === file },
        h("summary", {}, nameOf(it.path)),
        h("pre", { class: "source", tabindex: 0 }, it.text),
      );
    const content = [
      paragraphs(
        verified > 0 &&
          `Checked here: the claims of ${counted(verified, "certificate")} are true of the ` +
            `games that they carry.`,
        left > 0 &&
          `Not checked: ${counted(left, "certificate")} of games whose moves only this file knows.`,
        "Not checked: that the file asks about just these games, and that the answers give " +
          "the terms. Only running it can show that.",
      ),
      [file, ...files.filter(isBeside)].map(source),
      command
        ? inTerminal("Read it, since this runs it.", command)
        : paragraphs("Add the b-file to get the command that confirms its terms."),
    ];
    const heading = `${labelOf(file)} defines the terms, and this page does not run it`;
    return { tone: "open", word: "not run", says: "A rules file.", heading, content };
  },

  pack(file, { files }) {
    const { entries = [], count = 0 } = file.packed ?? {};
    const isUnfinished =
      entries.length === count && count > 0 && entries.every((it) => it.isUnfinished);
    const subjects =
      entries
        .slice(0, 5)
        .map((it) => it.subject)
        .join("; ") + (count > Math.min(5, entries.length) ? " …" : "");
    if (isUnfinished)
      return { tone: "plain", word: "unfinished search", says: `${subjects}. It claims nothing.` };
    const says = file.packed
      ? `Hints for ${counted(count, "proof")}${entries.length > 0 ? `: ${subjects}` : ""}.`
      : "Its contents cannot be read here.";
    // A sequence's own section shows the packs that come with it.
    const isShown = file.head && entries.some(({ reach }) => reach.length > 0);
    const heading = !isShown && `${labelOf(file)} is a pack, which this page cannot verify`;
    return {
      tone: "open",
      word: "pack",
      says,
      heading,
      content: [paragraphs(says), packFacts(file, files)],
    };
  },
};

function packFacts(pack, files) {
  const why = "A pack is no evidence, but gamecert rebuilds the proofs from it and verifies them.";
  return inTerminal(
    why,
    packCommand(pack, files),
    pack.head && "the top folder of gamecert's source",
  );
}

function inTerminal(why, { text, needsGamecert }, folder) {
  const { repository } = settings;
  const install = repository
    ? [
        "With Rust from rustup.rs, this installs it: ",
        h("code", {}, shell`cargo install --locked --git ${repository} gamecert`),
      ]
    : [
        "With Rust from rustup.rs, ",
        h("code", {}, "cargo install --locked --path cli"),
        " in its source installs it. The README.txt of a submission says where that is.",
      ];
  const python =
    text.includes("python3 ") &&
    "The checker in Python came with the files, and needs only Python 3.9.";
  return [
    paragraphs(`${why} In ${folder || "the folder that your files came from"}, run:`),
    commandLine(text),
    paragraphs(python, needsGamecert && ["gamecert is free software. ", install]),
  ];
}
