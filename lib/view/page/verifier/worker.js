// A worker, which does one task at a time. It follows wasm-bindgen's bindings.
/* global kindByContent, kindByName, wasm_bindgen */
/* exported showLoading */

/** WebAssembly has 4 GiB, and checking takes the most of it. */
const MAX_BYTES = 1 << 30;
const MAX_TEXT_SHOWN = 200_000;
const DIGEST_BYTES = 32;

let opponent;

const bytesOf = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const digestOf = (bytes) =>
  bytes.length < DIGEST_BYTES ? null : hex(bytes.subarray(-DIGEST_BYTES));

function showLoading(share) {
  postMessage({ share });
}

/** What the first bytes of a certificate or a pack say. */
function headOf(kind, bytes) {
  if (kind === "certificate") return { claimed: JSON.parse(wasm_bindgen.claimed(bytes)) };
  return kind === "pack" ? { packed: JSON.parse(wasm_bindgen.packed(bytes)) } : {};
}

/**
 * The `blob` that it returns is a copy, so it stays what its `hash` says whatever becomes of the
 * file.
 */
function read(given) {
  const { blob } = given;
  const described = { size: blob.size, ...kindByName(given) };
  try {
    if (!described.kind)
      Object.assign(described, kindByContent(given, bytesOf(blob.slice(0, 1 << 20))));
    const { kind } = described;
    if (kind === "closed" || kind === "unused") return described;
    if (blob.size > MAX_BYTES) {
      // Its ends say which k it was meant for, and which files cite it.
      const digest = digestOf(bytesOf(blob.slice(-DIGEST_BYTES)));
      const trouble = "too large for a browser, which holds 1 GiB";
      return { ...described, ...headOf(kind, bytesOf(blob.slice(0, 4096))), digest, trouble };
    }
    const content = bytesOf(blob);
    Object.assign(
      described,
      { blob: new Blob([content]), hash: wasm_bindgen.hash(content) },
      headOf(kind, content),
    );
    if (kind === "certificate") described.digest = digestOf(content);
    if (kind === "archive") described.members = membersOf(content);
    if (kind === "rules" || kind === "module") {
      described.text = new TextDecoder().decode(content.subarray(0, MAX_TEXT_SHOWN));
      if (content.length > MAX_TEXT_SHOWN) described.text += "\n[The rest is not shown.]";
    }
    return described;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { kind: "closed", ...described, trouble: `cannot read: ${error.message}` };
  }
}

function membersOf(content) {
  const members = [];
  const add = (path, bytes) =>
    members.push({ path, isMember: true, blob: bytes && new Blob([bytes]) });
  wasm_bindgen.unpack(content, { add });
  const link = {
    kind: "closed",
    size: 0,
    trouble: "it is a link, which this page does not follow",
  };
  return members.map((member) => ({ path: member.path, ...(member.blob ? read(member) : link) }));
}

const tasks = {
  start({ module }) {
    wasm_bindgen.initSync({ module });
  },

  sequences: () => JSON.parse(wasm_bindgen.sequences()),

  read,

  /** For a file that lies beside the page, and is not fetched yet. */
  readHead({ path, head }) {
    const { kind } = kindByName({ path });
    return {
      kind,
      ...headOf(
        kind,
        Uint8Array.from(atob(head), (c) => c.charCodeAt(0)),
      ),
    };
  },

  verify({ files }) {
    const bytes = files.reduce((sum, { blob }) => sum + blob.size, 0);
    if (bytes > MAX_BYTES) throw new Error("with its parts it has over 1 GiB");
    const proof = wasm_bindgen.Proof.empty();
    for (const { path, blob } of files) proof.add(path, bytesOf(blob));
    return JSON.parse(proof.verify());
  },

  audit: ({ path, blob, evidence }) =>
    JSON.parse(wasm_bindgen.audit(path, bytesOf(blob), evidence)),

  load({ blobs, place }) {
    const playbook = wasm_bindgen.Playbook.empty();
    for (const blob of blobs) playbook.add(bytesOf(blob));
    opponent = playbook.open(place);
    return JSON.parse(opponent.game());
  },

  turn: ({ line }) => JSON.parse(opponent.turn(line)),
};

function inWords(error) {
  if (error instanceof WebAssembly.RuntimeError) return "it ran out of memory or of 32-bit numbers";
  return /call stack|recursion/i.test(error.message) ? "it is nested too deeply" : error.message;
}

onmessage = ({ data }) => {
  try {
    postMessage({ answer: tasks[data.task](data) });
  } catch (error) {
    postMessage({ error: inWords(error) });
  }
};
