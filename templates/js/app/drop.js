// Files that are dropped anywhere on the app.

import { byId } from '../common/dom.js';
import { useFont } from './downloads.js';
import { openFile } from './files.js';
import { isLessonFile, openLesson } from './lesson.js';
import { isTreeFile, maybeASheet, refuseForMarking, takeForMarking } from './marks.js';
import { ownProblem } from './notice.js';
import { data, state } from './state.js';

/**
 * The files in a folder and in those directly inside it, as `exercise` leaves them.
 * @param {FileSystemEntry} entry @param {number} levels @returns {Promise<File[]>}
 */
async function filesIn(entry, levels = 2) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [await new Promise((resolve, reject) => file.file(resolve, reject))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  while (levels) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) break;
    for (const inner of batch) files.push(...(await filesIn(inner, levels - 1)));
  }
  return files;
}

/**
 * The same by a handle, which is all that Chrome lets a page read that is opened from disk.
 * @param {any} handle @param {number} levels @returns {Promise<File[]>}
 */
async function filesOf(handle, levels = 2) {
  if (handle.kind === 'file') return [await handle.getFile()];
  const files = [];
  for await (const inner of levels ? handle.values() : [])
    files.push(...(await filesOf(inner, levels - 1)));
  return files;
}

/** @param {DataTransferItem & { getAsFileSystemHandle?: () => Promise<unknown> }} item */
function folderFiles(item) {
  // The browser takes the item back at the first pause.
  const entry = /** @type {FileSystemEntry} */ (item.webkitGetAsEntry());
  const handle = item.getAsFileSystemHandle?.().catch(() => null);
  return filesIn(entry).catch(async () => filesOf(await handle));
}

/** @param {DataTransfer} transfer @param {(view: string) => void} showView */
async function takeDropped(transfer, showView) {
  const items = [...transfer.items].filter(({ kind }) => kind === 'file');
  const folders = items.filter((item) => item.webkitGetAsEntry()?.isDirectory);
  const files = items.flatMap((item) => (folders.includes(item) ? [] : (item.getAsFile() ?? [])));
  const [first] = files;
  if (data.worker && /\.(ttf|otf|ttc|otc)$/i.test(first?.name ?? '')) return useFont(first);
  if (items.length === 1 && first && isLessonFile(first))
    return openLesson(first).then(() => showView('learn'));
  const isSheet = /\.(csv|tsv|xlsx?|ods)$/i.test(first?.name ?? '');
  if (state.view !== 'mark' && items.length === 1 && first && !isSheet) {
    if (state.view !== 'edit') showView('tree');
    return openFile(first);
  }
  const inFolders = await Promise.all(folders.map(folderFiles)).catch(() => null);
  showView('mark');
  if (!inFolders) return refuseForMarking(ownProblem('app.marks.folder'));
  const trees = [...files, ...inFolders.flat()].filter(isTreeFile);
  const others = files.filter((file) => !isTreeFile(file));
  if (!trees.length && !others.length) return refuseForMarking(ownProblem('app.marks.empty'));
  await takeForMarking({ sheet: others.find(maybeASheet) ?? others[0], trees });
}

/** @param {DragEvent} event */
const carriesFiles = (event) => Boolean(event.dataTransfer?.types.includes('Files'));

/** @param {(view: string) => void} showView */
export function startDropping(showView) {
  const veil = byId('dropping');
  // A frame would keep the drop to itself, so a veil covers it.
  for (const type of /** @type {const} */ (['dragenter', 'dragover'])) {
    addEventListener(type, (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      veil.hidden = false;
    });
  }
  addEventListener('files-over-frame', () => (veil.hidden = false));
  veil.addEventListener('dragleave', () => (veil.hidden = true));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !carriesFiles(event)) return;
    event.preventDefault();
    veil.hidden = true;
    takeDropped(event.dataTransfer, showView);
  });
}
