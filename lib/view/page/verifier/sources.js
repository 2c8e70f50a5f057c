// Where files come from. Each becomes { path, isLoose, blob }, where a loose file is one that was
// chosen by itself and not found in a folder.
/* exported chosenFiles, droppedFiles, fetched, shippedFiles */

const byPath = (a, b) => (a.path < b.path ? -1 : Number(a.path > b.path));

const loose = (file) => ({ path: file.name, isLoose: true, blob: file });

const isHidden = ({ name }) => name.startsWith(".");

/** A hidden folder can hold thousands of files, so it is listed as one and not opened. */
const hidden = (path) => ({ path, isLoose: false, blob: new Blob() });

function chosenFiles(input) {
  function inFolder(file) {
    const [hiddenPath] = file.webkitRelativePath.match(/^.*?\/\.[^/]*/s) ?? [];
    return hiddenPath
      ? hidden(hiddenPath)
      : { path: file.webkitRelativePath, isLoose: false, blob: file };
  }
  const files = [...input.files].map(input.webkitdirectory ? inFolder : loose);
  return files.sort(byPath).filter(({ path }, at) => path !== files[at - 1]?.path);
}

async function droppedFiles(transfer) {
  // The items are gone after the first wait.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return loose(item.getAsFile());
    // Chromium cannot read entries for a page on a disk, and other browsers have no handles.
    if (!item.getAsFileSystemHandle) return filesOfEntry(entry);
    return filesOfHandle(await item.getAsFileSystemHandle(), entry.name);
  });
  return (await Promise.all(found)).flat().sort(byPath);
}

async function filesOfHandle(handle, path) {
  if (handle.kind === "file") return [{ path, isLoose: false, blob: await handle.getFile() }];
  const found = [];
  for await (const child of handle.values()) {
    const inner = `${path}/${child.name}`;
    found.push(isHidden(child) ? hidden(inner) : await filesOfHandle(child, inner));
  }
  return found.flat();
}

async function filesOfEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), isLoose: false, blob: file }];
  }
  const reader = entry.createReader();
  const found = [];
  // A reader hands out a long folder in batches.
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    const filesOf = (child) =>
      isHidden(child) ? hidden(child.fullPath.slice(1)) : filesOfEntry(child);
    found.push(...(await Promise.all(batch.map(filesOf))).flat());
  }
}

async function fetched(path, signal) {
  const response = await fetch(path.split("/").map(encodeURIComponent).join("/"), { signal });
  if (!response.ok) throw new Error(`${path} gives status ${response.status}`);
  return response.blob();
}

/** The files of a folder beside the page. Each has its `head` in place of a `blob`. */
async function shippedFiles(name) {
  return JSON.parse(await (await fetched(`listings/${name}.json`)).text());
}
