// Commands for what only a terminal can do. They are run in the folder that the files came from.
/* global folderOf, nameOf, shell */
/* exported afterUnpacking, auditCommand, packCommand */

function afterUnpacking(files, command) {
  const archives = new Set(files.flatMap((file) => file?.archive?.path ?? []));
  return [...[...archives].map((path) => shell`tar -xf ${path}`), command].join(" && ");
}

/** What came with a file: the rest of its archive, or else all that is in no archive. */
function companyOf(file, files) {
  const own = files.filter((other) => other.archive === file.archive && !other.head);
  const nearest = (isWanted) => {
    const candidates = (own.some(isWanted) || file.archive ? own : files).filter(isWanted);
    return candidates.find(({ path }) => folderOf(path) === folderOf(file.path)) ?? candidates[0];
  };
  const proofs = own.filter(({ kind }) => kind === "certificate" || kind === "pack");
  const tops = new Set(proofs.map(({ path }) => (path.includes("/") ? path.split("/")[0] : ".")));
  return {
    own,
    place: tops.size === 1 ? [...tops][0] : ".",
    terms: nearest(({ kind }) => kind === "terms"),
    checker: nearest(({ path }) => nameOf(path) === "check_certificates.py"),
    rules: nearest(({ kind }) => kind === "rules"),
  };
}

const withRules = (rules) => (rules ? shell` --rules ${rules.path}` : "");
const inPython = (checker, place, terms) =>
  shell`python3 ${checker.path} ${place} --b-file ${terms.path}`;
const inGamecert = (place, terms) => shell`gamecert audit ${terms.path} --certificates ${place}`;

/** What confirms the terms of a rules file, as its `text` and whether it `needsGamecert`. */
function auditCommand(rules, files) {
  const { own, place, terms, checker } = companyOf(rules, files);
  const pack = own.find(({ kind }) => kind === "pack");
  if (!terms) return null;
  if (pack) return packCommand(pack, files);
  const command = checker ? inPython(checker, place, terms) : inGamecert(place, terms);
  return {
    text: afterUnpacking([rules, terms, checker], command + withRules(rules)),
    needsGamecert: !checker,
  };
}

/** What rebuilds and verifies a pack. In a submission the Python checker first takes the rest. */
function packCommand(pack, files) {
  const { own, place, terms, checker, rules } = companyOf(pack, files);
  const isSubmitted = !pack.head && own.includes(terms);
  const out = isSubmitted && place !== "." ? `${place}/unpacked` : "unpacked";
  const steps = [shell`gamecert unpack ${pack.path} --out ${out}`];
  // The b-file beside the certificates has just their terms.
  const bundled = own.find(
    ({ kind, path }) => kind === "terms" && nameOf(folderOf(path)) === "certificates",
  );
  if (isSubmitted && checker && bundled)
    steps.unshift(inPython(checker, folderOf(bundled.path), bundled) + withRules(rules));
  if (isSubmitted) steps.push(inGamecert(place, terms) + withRules(rules));
  return { text: afterUnpacking([pack], steps.join(" && ")), needsGamecert: true };
}
