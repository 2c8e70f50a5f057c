// A worker, which either verifies files or plays one proof. It follows wasm-bindgen's bindings.
/* global wasm_bindgen */
/* exported showLoading */

/** A file of this size may take a while, so the page first gets all that is known. */
const LONG_FILE_BYTES = 100_000;
const RESULTS_EVERY_MS = 500;

let verifier;
let opponent;

/** What web/src/input.rs reads. */
function given({ path, isLoose, file }) {
  function read(start, end) {
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, end)));
    } catch (error) {
      throw error.message;
    }
  }
  return { path, isLoose, size: file.size, read };
}

function showLoading(share) {
  postMessage({ share });
}

const tasks = {
  start({ module }) {
    wasm_bindgen.initSync({ module });
  },

  verify({ files, setAside }) {
    verifier ??= wasm_bindgen.Verifier.empty();
    for (const file of files) verifier.add(given(file));
    for (const [index, why] of setAside) verifier.setAside(index, why);
    let shownAt = -Infinity;
    for (let next = verifier.next(); next; next = verifier.next()) {
      const step = JSON.parse(next);
      if (step.bytes >= LONG_FILE_BYTES || performance.now() - shownAt > RESULTS_EVERY_MS) {
        postMessage({ html: verifier.results() });
        shownAt = performance.now();
      }
      postMessage({ step });
      try {
        verifier.check(step.index);
      } catch (error) {
        // After a trap the module's memory is not to be believed, so this worker does no more.
        const isTooDeep = !(error instanceof WebAssembly.RuntimeError);
        const why = isTooDeep ? "it is nested too deeply" : "it ran out of memory or of 32-bit numbers";
        return postMessage({ trap: [step.index, `this browser cannot check it: ${why}`] });
      }
    }
    postMessage({ html: verifier.results(), isDone: true, isClean: verifier.isClean() });
  },

  load({ files, digest }) {
    const bytes = Uint8Array.from(digest.match(/../g), (pair) => parseInt(pair, 16));
    opponent = wasm_bindgen.Opponent.load(files.map(given), bytes);
    postMessage({ answer: JSON.parse(opponent.game()) });
  },

  reply({ line }) {
    postMessage({ answer: opponent.reply(line) });
  },
};

onmessage = ({ data }) => {
  try {
    tasks[data.task](data);
  } catch (error) {
    const isTrap = error instanceof WebAssembly.RuntimeError;
    postMessage({ error: isTrap ? "it ran out of memory" : error.message });
  }
};
