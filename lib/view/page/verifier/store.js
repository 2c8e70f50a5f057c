// Keeps a visit through a reload, and through Back after a link.
//
// The files lie in the browser's database, which other pages on a disk could write to, and so are
// read anew. The verdicts lie in the tab's history, under the hashes of the files that they judge.
// A browser that refuses either one only forgets.
/* exported Store */

const KEPT_MS = 24 * 60 * 60 * 1000;

class Store {
  /** Verdicts are kept only for the same `build` of the checker. */
  constructor(build) {
    const saved = history.state?.build === build ? history.state : {};
    this.state = {
      build,
      visit: history.state?.visit ?? Date.now() + Math.random(),
      verdicts: saved.verdicts ?? new Map(),
      wishes: saved.wishes ?? new Map(),
    };
    this.database = new Promise((resolve, reject) => {
      const request = indexedDB.open("gamecert-page");
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /** Transactions end in their order, so all is stored once the `last` has. */
  inDatabase(request) {
    const done = this.database.then((database) => {
      const transaction = database.transaction("files", "readwrite", { durability: "relaxed" });
      const asked = request(transaction.objectStore("files"));
      return new Promise((resolve) => {
        transaction.oncomplete = transaction.onabort = () => resolve(asked.result);
      });
    });
    return (this.last = done.catch(() => null));
  }

  /** The files of this visit. Those of visits that began over a day ago are then deleted. */
  async files() {
    const { visit } = this.state;
    const own = await this.inDatabase((files) =>
      files.getAll(IDBKeyRange.bound([visit], [visit, Infinity])),
    );
    this.inDatabase((files) => files.delete(IDBKeyRange.upperBound([Date.now() - KEPT_MS])));
    return own ?? [];
  }

  /** Of a file that was not read, only the name is kept. */
  keep({ id, path, isLoose, head, size, digest, kind, hash, trouble }, blob) {
    const start = kind === "unused" ? blob.slice(0, 100) : new Blob();
    const content = hash ? blob : head ? undefined : start;
    const kept = { id, path, isLoose, head, blob: content, ...(head && { size, digest }) };
    if (!trouble || hash) this.inDatabase((files) => files.put(kept, [this.state.visit, id]));
  }

  forget({ id }) {
    this.inDatabase((files) => files.delete([this.state.visit, id]));
  }

  saveState() {
    try {
      history.replaceState(this.state, "");
    } catch {
      // It is saved with the next change, or not at all.
    }
  }
}
