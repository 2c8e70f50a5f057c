// The page's side of worker.js.
/* global byId */
/* exported Helper */

let compiled;
const workerUrl = URL.createObjectURL(
  new Blob([byId("worker").textContent], { type: "text/javascript" }),
);

async function compile() {
  const packed = Uint8Array.from(atob(byId("module").textContent), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** A worker that starts when it is asked, and takes its tasks in turn. */
class Helper {
  constructor(onProgress) {
    this.onProgress = onProgress;
    this.worker = null;
    this.last = Promise.resolve();
  }

  ask(task, data) {
    const answer = this.last.then(async () => {
      const module = await (compiled ??= compile());
      if (this.isEnded) throw new Error("it was cancelled");
      if (!this.worker) {
        this.worker = new Worker(workerUrl);
        await this.send({ task: "start", module });
      }
      return this.send({ task, ...data });
    });
    // After a trap the module's memory is not to be believed, so the next task gets a new worker.
    this.last = answer.catch(() => this.rest());
    return answer;
  }

  send(message) {
    return new Promise((resolve, reject) => {
      this.reject = reject;
      this.worker.onerror = (event) =>
        reject(new Error(event.message ?? "its worker did not start"));
      this.worker.onmessage = ({ data: { share, error, answer } }) => {
        if (share !== undefined) this.onProgress(share);
        else if (error === undefined) resolve(answer);
        else reject(new Error(error));
      };
      this.worker.postMessage(message);
    });
  }

  rest() {
    this.worker?.terminate();
    this.worker = null;
  }

  /** A worker cannot be interrupted, so to cancel is to end it. That frees its memory too. */
  end() {
    this.isEnded = true;
    this.reject?.(new Error("it was cancelled"));
    this.rest();
  }
}
