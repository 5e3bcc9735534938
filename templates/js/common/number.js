// Exact numbers, as in src/base/number.rs.

/** @import { Num } from './types.js' */

export const INFINITY = { n: 1n, d: 0n };
export const NEG_INFINITY = { n: -1n, d: 0n };
export const SIGNS = { exact: '', upper: '≤', lower: '≥' };

/** @param {bigint} n @param {bigint} d @returns {Num} */
function ratio(n, d) {
  let a = n < 0n ? -n : n;
  let b = d;
  while (b) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return { n: n / a, d: d / a };
}

/** @param {Num} a @param {Num} b */
export function compare(a, b) {
  const difference = a.d || b.d ? a.n * b.d - b.n * a.d : a.n - b.n;
  return Number(difference > 0n) - Number(difference < 0n);
}

/** @param {Num | null} a @param {Num | null} b */
export const same = (a, b) => a?.n === b?.n && a?.d === b?.d;
/** @param {Num} a @param {Num} b */
export const larger = (a, b) => (compare(a, b) < 0 ? b : a);
/** @param {Num} a @param {Num} b */
export const smaller = (a, b) => (compare(a, b) > 0 ? b : a);

/**
 * A number as the tree notation writes it, or null. What a reader types may have `most` digits.
 * @param {string} typed @returns {Num | null}
 */
export function readNumber(typed, most = 40) {
  const ascii = typed
    .replace(/[！-～]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0xfee0))
    .replace(/[−–]/g, '-')
    .replace('。', '.');
  const match =
    /^([+-]?)(?:(inf|infinity|∞)|(\d+)\/(\d+)|(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?)$/i.exec(
      ascii.trim(),
    );
  if (!match) return null;
  const [, minus, infinite, top, bottom, whole, places = '', exponent = '0'] = match;
  const sign = minus === '-' ? -1n : 1n;
  if (infinite) return { n: sign, d: 0n };
  if (
    [top, bottom, whole].some((digits) => digits && (/^0\d/.test(digits) || digits.length > most))
  )
    return null;
  if (top) return BigInt(bottom) ? ratio(sign * BigInt(top), BigInt(bottom)) : null;
  const before = whole.replace(/^0/, '').length + Number(exponent);
  const after = places.length - Number(exponent);
  if (Math.max(before, 0) + Math.max(after, 0) > most) return null;
  return ratio(
    sign * BigInt(whole + places) * 10n ** BigInt(Math.max(-after, 0)),
    10n ** BigInt(Math.max(after, 0)),
  );
}

/**
 * A number as the tree notation writes it.
 * @param {Num} number
 */
export function written({ n, d }) {
  if (!d) return n > 0n ? 'inf' : '-inf';
  let rest = d;
  let places = 0;
  for (const factor of [10n, 5n, 2n]) for (; rest % factor === 0n; places++) rest /= factor;
  if (rest !== 1n) return `${n}/${d}`;
  const digits = String(((n < 0n ? -n : n) * 10n ** BigInt(places)) / d).padStart(places + 1, '0');
  return (
    (n < 0n ? '-' : '') + (places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits)
  );
}

/**
 * A number for a reader, with a real minus sign and ∞.
 * @param {Num} number
 */
export const pretty = (number) =>
  number.d ? written(number).replace('-', '−') : number.n > 0n ? '+∞' : '−∞';
