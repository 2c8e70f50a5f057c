// Where files come from. Each becomes { path, isLoose, file }, where a loose file is one that was
// chosen by itself and not found in a folder.
/* exported chosenFiles, droppedFiles, fetchedFiles */

const byPath = (a, b) => (a.path < b.path ? -1 : Number(a.path > b.path));

const loose = (file) => ({ path: file.name, isLoose: true, file });

const isShown = ({ name }) => !name.startsWith(".");

function chosenFiles(input) {
  const inFolder = (file) => ({ path: file.webkitRelativePath, isLoose: false, file });
  return [...input.files].map(input.webkitdirectory ? inFolder : loose).sort(byPath);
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
  if (handle.kind === "file") return [{ path, isLoose: false, file: await handle.getFile() }];
  const found = [];
  for await (const child of handle.values()) {
    if (isShown(child)) found.push(await filesOfHandle(child, `${path}/${child.name}`));
  }
  return found.flat();
}

async function filesOfEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), isLoose: false, file }];
  }
  const reader = entry.createReader();
  const found = [];
  // A reader hands out a long folder in batches.
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.filter(isShown).map(filesOfEntry))).flat());
  }
}

/** Files that lie beside the page. `onProgress` is told the bytes so far. */
async function fetchedFiles(paths, onProgress, signal) {
  let bytes = 0;
  async function fetched(path) {
    const response = await fetch(path.split("/").map(encodeURIComponent).join("/"), { signal });
    if (!response.ok) throw new Error(`${path} gives status ${response.status}`);
    const file = await response.blob();
    bytes += file.size;
    onProgress(bytes);
    return { path, isLoose: false, file };
  }
  return (await Promise.all(paths.map(fetched))).sort(byPath);
}
