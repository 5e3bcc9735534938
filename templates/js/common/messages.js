// The message catalogues, filled in as src/base/message.rs fills them.

/** @import { Catalogue, Language } from './types.js' */

const HAN = /[\u3400-\u9fff]/u;
const UNSPACED = /[\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3ffff} “”…]/u;

/** @param {number} count */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export class Voice {
  /** @param {Catalogue} catalogue @param {Language} language */
  constructor(catalogue, language) {
    this.catalogue = catalogue;
    this.language = language;
    /** Where this language stands in a pair of texts. */
    this.index = language === 'zh' ? 1 : 0;
  }

  /** @param {string} key @param {Record<string, string | number>} values */
  say(key, values = {}) {
    if (!(key in this.catalogue)) throw new Error(`no message ${key}`);
    // The placeholders' names come at the odd places.
    const pieces = this.catalogue[key][this.index].split(/\{(\w+)\}/);
    const filled = pieces.map((piece, at) => (at % 2 ? String(values[piece]) : piece));
    return filled.reduce((text, piece) => this.joined(text, piece));
  }

  /**
   * Chinese sets a space where a character meets a Latin word or a number.
   * @param {string} text @param {string} piece
   */
  joined(text, piece) {
    if (this.language !== 'zh' || !text || !piece) return text + piece;
    const left = [...text.slice(-2)].pop() ?? '';
    const right = [...piece.slice(0, 2)][0];
    const meets =
      (HAN.test(left) && !UNSPACED.test(right)) || (!UNSPACED.test(left) && HAN.test(right));
    return text + (meets ? ' ' : '') + piece;
  }

  /** @param {string} key @param {number} count */
  counted(key, count) {
    return count === 1 ? this.say(`${key}.one`) : this.say(key, { count: grouped(count) });
  }

  /** @param {string[]} sentences */
  paragraph(sentences) {
    return sentences.join(this.language === 'zh' ? '' : ' ');
  }

  /** @param {string[]} items */
  list(items) {
    return items.join(this.language === 'zh' ? '、' : ', ');
  }

  /** The other language. */
  other() {
    return this.language === 'zh' ? 'en' : 'zh';
  }

  /** Says again every text of the page that is marked with a catalogue key. */
  translatePage() {
    document.documentElement.lang = this.language;
    for (const each of document.querySelectorAll('[data-say]'))
      each.textContent = this.say(each.getAttribute('data-say') ?? '');
    for (const each of document.querySelectorAll('[data-label]')) {
      for (const name of ['aria-label', 'title'])
        each.setAttribute(name, this.say(each.getAttribute('data-label') ?? ''));
    }
  }
}
