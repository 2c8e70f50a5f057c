// The list of the files that were given. All that the page shows is derived from it.
//
// An entry has an `id`, a `path`, and what worker.js has read in it. An entry with a `head` lies
// beside the page, and has no `blob` until it is fetched. To learn more of a file is to get a new
// entry with the same id, so that a view of the list stays whole while it is worked out.
/* global Helper, fetched, nameOf */
/* exported GivenFiles */

class GivenFiles {
  /** `store` keeps the entries for a reload. */
  constructor(store, onChange) {
    this.store = store;
    this.onChange = onChange;
    this.entries = [];
    // Ids rise through a reload too.
    this.lastId = Date.now() * 1000;
    this.reader = new Helper();
  }

  /** Takes files as sources.js gives them, or with their ids as the store does. */
  add(files) {
    const isListed = ({ path, head }) =>
      head && this.entries.some((it) => it.head && it.path === path && !it.trouble);
    for (const file of files.filter((each) => !isListed(each))) {
      const entry = { id: ++this.lastId, ...file, kind: "unread" };
      this.entries.push(entry);
      this.read(entry);
    }
    this.onChange();
  }

  async read(entry, blob = entry.blob) {
    const { path, isLoose, head } = entry;
    const asked = this.reader.ask(blob ? "read" : "readHead", { path, isLoose, head, blob });
    const kind = path.endsWith(".gcert") ? "certificate" : "closed";
    const described = await asked.catch((error) => ({
      kind,
      trouble: `cannot read: ${error.message}`,
    }));
    const known = { ...entry, ...described };
    for (const [at, member] of (known.members ?? []).entries()) {
      Object.assign(member, { id: `${known.id}/${at}`, archive: known });
    }
    if (this.update(known)) {
      // To give the same file again changes nothing.
      this.remove(
        this.entries.filter(
          (old) => old.id < known.id && hasSamePlace(old, known) && old.hash === known.hash,
        ),
      );
      this.store.keep(known, known.blob ?? blob);
    }
    return known;
  }

  /**
   * Promises the entry with its content. One beside the page is fetched, and read like any other.
   */
  async fetch(entry, signal) {
    try {
      return entry.blob ? entry : await this.read(entry, await fetched(entry.path, signal));
    } catch (error) {
      const failed = { ...entry, trouble: `cannot fetch it: ${error.message}` };
      if (!signal.aborted) this.update(failed);
      return failed;
    }
  }

  /** False if the file has been removed meanwhile. */
  update(entry) {
    const at = this.entries.findIndex(({ id }) => id === entry.id);
    if (at >= 0) this.entries[at] = entry;
    this.onChange();
    return at >= 0;
  }

  remove(entries) {
    const gone = new Set(entries.map(({ id }) => id));
    if (gone.size > 0) this.entries = this.entries.filter(({ id }) => !gone.has(id));
    for (const entry of entries) this.store.forget(entry);
    this.onChange();
  }

  /** Every file, with the members of archives. Each has `replacedBy`, which most leave null. */
  all() {
    const namesakes = Map.groupBy(this.entries, ({ path }) => nameOf(path));
    return this.entries.flatMap((entry) => {
      const others = namesakes.get(nameOf(entry.path));
      entry.replacedBy =
        others.findLast((it) => it.id > entry.id && replaces(it, entry, others)) ?? null;
      return entry.replacedBy ? [entry] : [entry, ...(entry.members ?? [])];
    });
  }
}

const hasSamePlace = (a, b) => a.path === b.path && Boolean(a.head) === Boolean(b.head);

/**
 * A browser hides the folder of a file that is given by itself. So that file also replaces the one
 * of its name in a folder, unless there are several, or their headers speak of different games.
 */
function replaces(later, earlier, namesakes) {
  if (hasSamePlace(later, earlier)) return true;
  const isInFolder = ({ isLoose, head, id }) => !isLoose && !head && id < later.id;
  const subject = ({ claimed }) => claimed?.claims.at(-1)?.subject;
  const isAlike = !subject(earlier) || !subject(later) || subject(earlier) === subject(later);
  const paths = new Set(namesakes.filter(isInFolder).map(({ path }) => path));
  return later.isLoose && isInFolder(earlier) && paths.size === 1 && isAlike;
}
