// The second mode: the search stops before each decision and asks "cut, or go on?".

import { byId, field, onClicks } from '../common/dom.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Draft } from './draft.js' */
/** @import { Key } from './types.js' */

export class Decider {
  /** @param {Key} key @param {Draft} draft @param {() => void} redraw */
  constructor(key, draft, redraw) {
    this.key = key;
    /** @type {number} */
    this.at = draft.kept.at ?? 0;
    /** @type {boolean[]} Whether each answer so far was right. */
    this.results = draft.kept.results ?? [];
    /** @param {() => void} change */
    const then = (change) => () => {
      change();
      draft.keep({ at: this.at, results: this.results });
      redraw();
      // A new question gets the focus itself, so that a second Enter does not answer it.
      byId(field('continue').disabled ? 'asking' : 'continue').focus({ preventScroll: true });
    };
    /** @param {boolean} cut */
    const answer = (cut) =>
      then(() => this.results.push(cut === (key.decisions[this.at].next === null)));
    onClicks({
      cut: answer(true),
      'go-on': answer(false),
      continue: then(() => this.at++),
      again: then(() => {
        this.at = 0;
        this.results = [];
      }),
    });
  }

  /**
   * Writes the panel, and returns the step to show and the node that it is about.
   * @param {Voice} voice @param {number} last The search's last step.
   */
  draw(voice, last) {
    const {
      key: { decisions, cutoffs, notes },
      at,
      results,
    } = this;
    const decision = decisions.at(at);
    const answered = at < results.length;
    const total = decisions.length;
    // Each button keeps its place, so the second of two taps meets one that does nothing.
    field('cut').disabled = field('go-on').disabled = !decision || answered;
    field('continue').disabled = !answered;
    byId('again').hidden = Boolean(decision) || !total;
    byId('outcome').textContent = '';
    if (!decision) {
      byId('progress').textContent = voice.say('quiz.finished');
      byId('question').textContent = voice.say(total ? 'quiz.score' : 'quiz.no-decisions', {
        right: results.filter(Boolean).length,
        total,
      });
      return { step: last, node: null };
    }
    const { node, step, next, question } = decision;
    byId('progress').textContent = voice.say('quiz.progress', { number: at + 1, total });
    byId('question').textContent = question[voice.index];
    if (answered) {
      const why =
        next === null ? cutoffs.find((cutoff) => cutoff.node === node)?.why : notes[next].searched;
      const verdict = results[at]
        ? 'verdict.right'
        : next === null
          ? 'quiz.wrong.cut'
          : 'quiz.wrong.go-on';
      byId('outcome').textContent = voice.paragraph([voice.say(verdict), why?.[voice.index] ?? '']);
      byId('outcome').className = results[at] ? 'right' : '';
    }
    return { step: step + Number(answered && next === null), node };
  }
}
