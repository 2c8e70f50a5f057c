// What a file is taken for. This runs in a worker.
/* exported kindByContent, kindByName */

/** What `gamecert submit` writes beside the proofs and the terms, and why it needs no verdict. */
const COMPANIONS = [
  [/^check_\w+\.py$/, "A checker in Python. This page runs nothing that it is given."],
  [
    /^(b3sums|sha256sums)$/,
    "A list of digests, which this page does not test. Each certificate has its own.",
  ],
  [/^form\.txt$/, "Text for the OEIS's form. Its terms are not audited here."],
  [
    /^(readme\.(txt|md)|a(\d{6}|x{6})(_\d+)?\.txt)$/,
    "A description for people. Its terms are not audited here.",
  ],
  [/^(format[\w-]*\.md|licen[cs]e[\w.-]*)$/, "A document for people."],
];

const unused = (says) => ({ kind: "unused", says });

/**
 * As on the command line, a file that is chosen by itself counts whatever it is called, and in a
 * folder only the names count. `null` if the content must tell.
 */
function kindByName({ path, isLoose, isMember }) {
  const name = path.split("/").at(-1).toLowerCase();
  const isHidden = path
    .split("/")
    .slice(1)
    .some((step) => /^\.(?!\.?$)/.test(step));
  const isArchive = /\.(tar|tgz)$|\.tar.*\.gz$/.test(name);
  if (isHidden) return unused("It is hidden, so gamecert passes it over too.");
  if (name.endsWith(".gcert")) return { kind: "certificate" };
  if (name.endsWith(".gpack")) return { kind: "pack" };
  if (isArchive && !isMember) return { kind: "archive" };
  if (isArchive || name.endsWith(".zip")) return { kind: "closed" };
  if (/^b(\d+|x{6})([^a-z].*)?\.txt$/.test(name)) return { kind: "terms" };
  if (isLoose || name.endsWith(".py") || COMPANIONS.some(([names]) => names.test(name)))
    return null;
  return unused(
    "It is not named like a certificate or a b-file. Add it by itself to have it read.",
  );
}

function kindByContent({ path }, content) {
  const name = path.split("/").at(-1).toLowerCase();
  const text = new TextDecoder().decode(content.subarray(0, 1 << 20));
  if (text.startsWith("\ufffdGCT")) return { kind: "certificate" };
  if (text.startsWith("\ufffdGCP")) return { kind: "pack" };
  // An entry of the OEIS may be saved under the name of an a-file.
  const isEntry = /^a\d/.test(name) && !text.startsWith("Certificates for ");
  const companion = COMPANIONS.find(([names]) => names.test(name));
  if (companion && !isEntry) return unused(companion[1]);
  if (!name.endsWith(".py")) return { kind: "terms" };
  const isRules =
    name === "rules.py" || (/\bgamecert\b/.test(text) && /^(def )?(term|listed)\b/m.test(text));
  return { kind: isRules ? "rules" : "module" };
}
