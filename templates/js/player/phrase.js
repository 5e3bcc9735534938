// Phrases to text, as in src/narrate/voice.rs.

/** @import { Voice } from '../common/messages.js' */
/** @import { Joined, Message, Phrase, Route } from './types.js' */

/**
 * @param {Phrase} phrase @param {Voice} voice
 * @param {(route: Route) => string} pathTo
 * @returns {string}
 */
export function phraseText(phrase, voice, pathTo) {
  if (typeof phrase === 'string') return phrase;
  /** @param {Phrase} part */
  const text = (part) => phraseText(part, voice, pathTo);
  if ('say' in phrase) {
    const { say, ...values } = /** @type {Message} */ (phrase);
    const told = Object.entries(values).map(([name, value]) => [name, text(value)]);
    return voice.say(say, Object.fromEntries(told));
  }
  if ('each' in phrase) return phrase.each[voice.index];
  if ('route' in phrase) return pathTo(phrase.route);
  const { joint, parts } = /** @type {Joined} */ (phrase);
  const texts = parts.map(text);
  if (joint === 'sentences') return voice.paragraph(texts);
  return joint === 'list' ? voice.list(texts) : texts.join(' · ');
}
