// Files that are dropped anywhere on the app.

import { byId } from '../common/dom.js';
import { useFont } from './downloads.js';
import { openFile } from './files.js';
import { isTreeFile, takeForMarking } from './marks.js';
import { data, state } from './state.js';

/**
 * The `.tree` files in a folder and in those directly inside it, as `exercise` leaves them.
 * @param {FileSystemEntry} entry @param {number} levels @returns {Promise<File[]>}
 */
async function treesIn(entry, levels = 2) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [await new Promise((resolve, reject) => file.file(resolve, reject))].filter(isTreeFile);
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const trees = [];
  while (levels) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) break;
    for (const inner of batch) trees.push(...(await treesIn(inner, levels - 1)));
  }
  return trees;
}

/** @param {DataTransfer} transfer @param {(view: string) => void} showView */
async function takeDropped(transfer, showView) {
  // The browser takes these back at the first pause.
  const items = [...transfer.items].filter(({ kind }) => kind === 'file');
  const folders = items.map((item) => item.webkitGetAsEntry()).filter((it) => it?.isDirectory);
  const files = [...transfer.files].filter(({ name }) => !folders.some((it) => it?.name === name));
  const [first] = files;
  if (data.worker && /\.(ttf|otf|ttc|otc)$/i.test(first?.name ?? '')) return useFont(first);
  const isSheet = /\.(csv|tsv|xlsx?|ods)$/i.test(first?.name ?? '');
  if (state.view !== 'mark' && items.length === 1 && first && !isSheet) {
    if (state.view !== 'edit') showView('tree');
    return openFile(first);
  }
  const trees = files.filter(isTreeFile);
  for (const folder of folders) if (folder) trees.push(...(await treesIn(folder)));
  showView('mark');
  const sheet = files.find((file) => !isTreeFile(file));
  await takeForMarking(sheet, trees);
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
  veil.addEventListener('dragleave', () => (veil.hidden = true));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !carriesFiles(event)) return;
    event.preventDefault();
    veil.hidden = true;
    takeDropped(event.dataTransfer, showView);
  });
}
