// A value as a student types it, perhaps with the sign of a bound.

import { SIGNS, pretty, readNumber } from '../common/number.js';

/** @import { Bound } from '../common/types.js' */
/** @import { Claim } from './types.js' */

/** @type {Record<string, Bound>} */
const TYPED_SIGNS = { '<=': 'upper', '≤': 'upper', '>=': 'lower', '≥': 'lower', '=': 'exact' };

/** @param {Claim} claim */
export const claimText = ({ value, bound }) =>
  (bound === 'exact' ? '=' : SIGNS[bound ?? 'exact']) + pretty(value);

/**
 * Null if `text` holds no number.
 * @param {string} text @param {string} kind The kind that is picked beside it, if any.
 * @returns {Claim | null}
 */
export function readClaim(text, kind) {
  const narrow = text.replace(/[＜＞＝]/g, (wide) => wide.normalize('NFKC')).trim();
  const [, sign, rest] = /^([<>]=|[≤≥=])?(.*)$/su.exec(narrow) ?? [];
  const value = readNumber(rest.trim());
  return value && { value, bound: TYPED_SIGNS[sign] ?? (kind || null) };
}
