// How certificates cite each other. Each has a `path`, a `size`, the `digest` that ends it, what it
// `claimed` (page/claimed.rs) and perhaps a `verdict` (page/verdict.rs).
/* exported Certificates, folderOf, isVerified, labelOf, nameOf, shell */

const isVerified = (file) => file.verdict?.status === "verified";
const nameOf = (path) => path.split("/").at(-1);
const folderOf = (path) => path.split("/").slice(0, -1).join("/") || ".";
const labelOf = (file) => (file.archive ? `${file.path} in ${file.archive.path}` : file.path);

/** A command in which each path stays one word of a POSIX shell, and is no option. */
function shell(words, ...paths) {
  const quoted = (path) => {
    const word = path.replace(/^-/, "./-").replace(/\p{Cc}/gu, "?");
    return /^[\w./+,:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  };
  return String.raw({ raw: words }, ...paths.map((each) => [each].flat().map(quoted).join(" ")));
}

class Certificates {
  constructor(files) {
    this.files = files;
    this.cited = new Set(files.flatMap((file) => file.claimed?.cites ?? []));
    this.byDigest = new Map();
    for (const file of files) {
      const copies = this.byDigest.get(file.digest ?? null) ?? [];
      this.byDigest.set(file.digest ?? null, [...copies, file]);
    }
  }

  isPart(file) {
    return this.cited.has(file.digest) && !file.claimed?.reach.length;
  }

  /** The file, and then all that it cites at any depth. */
  proofOf(root) {
    const reached = new Set([root]);
    for (const file of reached) {
      for (const digest of file.claimed?.cites ?? [])
        this.copies(digest).forEach((it) => reached.add(it));
    }
    return [...reached];
  }

  /** A file in `trouble` was not read. It counts where no other copy does, and may be any part. */
  copies(digest) {
    const copies =
      this.byDigest.get(digest) ?? this.byDigest.get(null)?.filter((it) => it.trouble) ?? [];
    return copies.every((it) => it.trouble) ? copies : copies.filter((it) => !it.trouble);
  }

  /** The counts of a file and its parts together. */
  sizeOf(root) {
    const files = [...new Map(this.proofOf(root).map((file) => [file.digest, file])).values()];
    const total = (count) => files.reduce((sum, file) => sum + (count(file) ?? 0), 0);
    return {
      files: files.length,
      bytes: total((file) => file.size),
      positions: total((file) => file.claimed?.positions),
      replies: total((file) => file.claimed?.replies),
    };
  }

  checkCommand(root) {
    const own = `${root.path.replace(/\.[^./]*$/, "")}.parts/`;
    const strays = this.proofOf(root)
      .slice(1)
      .filter(({ path }) => !path.startsWith(own));
    const places = strays.map(({ path }) => (folderOf(path) === "." ? path : folderOf(path)));
    return shell`gamecert-check ${[root.path, ...new Set(places)]}`;
  }
}
