// Keeps an unfinished answer over a reload. It lasts as long as the tab, so the next person at the
// computer does not see it.

import { byId } from '../common/dom.js';

/** @import { AnswerSheet } from './sheet.js' */

const draftFields = () =>
  /** @type {HTMLInputElement[]} */ ([...byId('answer').querySelectorAll('input, select')]);

/**
 * Pages that are opened from files may share one store.
 * @param {AnswerSheet} sheet
 */
const draftKey = ({ data }) => `prunetree ${data.texts[0].rules} ${JSON.stringify(data.nodes)}`;

/** @param {AnswerSheet} sheet */
export function saveDraft(sheet) {
  try {
    sessionStorage.setItem(
      draftKey(sheet),
      JSON.stringify({ cuts: [...sheet.cuts], values: draftFields().map(({ value }) => value) }),
    );
  } catch {
    // A browser may refuse storage, and the page works without it.
  }
}

/** @param {AnswerSheet} sheet */
export function restoreDraft(sheet) {
  try {
    const { cuts, values } = JSON.parse(sessionStorage.getItem(draftKey(sheet)) ?? '');
    sheet.cuts = new Set(cuts);
    draftFields().forEach((each, at) => (each.value = values[at] ?? ''));
  } catch {
    // There is no draft.
  }
}
