// The page's side of worker.js. A worker cannot be interrupted, so to cancel is to end it.
/* global byId */
/* exported Verification, loadOpponent */

let compiled;
const workerUrl = URL.createObjectURL(
  new Blob([byId("worker").textContent], { type: "text/javascript" }),
);

function compile() {
  const text = atob(byId("module").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return WebAssembly.compile(bytes);
}

/** Returns a function that gives the worker a task. `signal` ends the worker. */
function startWorker(listen, signal) {
  const worker = new Worker(workerUrl);
  const hear = (message) => signal.aborted || listen(message);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ error: message ?? "its worker did not start" });
  signal.addEventListener("abort", () => worker.terminate());
  compiled ??= Promise.resolve().then(compile);
  const started = compiled.then((module) => worker.postMessage({ task: "start", module }));
  const fail = ({ message }) => hear({ error: message });
  return (task) => started.then(() => worker.postMessage(task)).catch(fail);
}

/** The verdicts on a growing list of files. */
class Verification {
  /** `listen` gets the worker's messages: `step`, `html`, `isDone` and `error`. */
  constructor(listen) {
    this.listen = listen;
    this.files = [];
    /** The certificates that trapped the checker, as an index and a reason. */
    this.setAside = [];
    this.life = new AbortController();
    /** Whether the worker is idle and has verified every certificate. */
    this.isClean = false;
  }

  add(files) {
    const identity = ({ path, file }) => JSON.stringify([path, file.size, file.lastModified]);
    const known = new Set(this.files.map(identity));
    const fresh = files.filter((file) => !known.has(identity(file)));
    this.files = this.files.concat(fresh);
    // A new file may be the part that another lacked, and then all are judged anew.
    if (this.isClean) this.send({ task: "verify", files: fresh, setAside: [] });
    else this.restart();
    this.isClean = false;
  }

  restart() {
    this.stop();
    this.life = new AbortController();
    this.send = startWorker((message) => this.hear(message), this.life.signal);
    this.send({ task: "verify", files: this.files, setAside: this.setAside });
  }

  stop() {
    this.life.abort();
    this.isClean = false;
  }

  hear(message) {
    if (message.trap) {
      this.setAside.push(message.trap);
      return this.restart();
    }
    this.isClean = message.isClean === true;
    if (message.error) this.stop();
    this.listen(message);
  }
}

/** The opponent that plays the proof with this digest, as board.js wants one. */
async function loadOpponent(files, digest, onProgress, signal) {
  const asked = [];
  const send = startWorker(({ share, answer, error }) => {
    if (share !== undefined) onProgress(share);
    else if (error) asked.shift()?.reject(new Error(error));
    else asked.shift().resolve(answer);
  }, signal);
  function ask(task) {
    send(task);
    return new Promise((resolve, reject) => asked.push({ resolve, reject }));
  }

  const { board, opening } = await ask({ task: "load", files, digest });
  function reply(referee, move) {
    const own = referee.played.filter((_, turn) => turn % 2 === (opening === null ? 0 : 1));
    return ask({ task: "reply", line: [...own, move].map(({ name }) => name) });
  }
  return { board, opening, reply };
}
