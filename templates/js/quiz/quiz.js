// Starts the quiz page: the answer sheet, its feedback, the replay of a step, and the second mode.

import { button, byId, embedded, html, onClicks } from '../dom.js';
import { figureElement } from '../figure.js';
import { marksAt } from '../marks.js';
import { Narrator } from '../narrator.js';
import { itemShapes } from '../paint.js';
import { Moment } from '../replay.js';
import { sentenceAt } from '../sentences.js';
import { unpack } from '../unpack.js';
import { checkAnswer } from './check.js';
import { Decider } from './decide.js';
import { restoreDraft } from './draft.js';
import { AnswerSheet, claimText } from './sheet.js';
import { setStage, showPicture } from './stage.js';

/** @import { Claim, Key, Mistake, QuizData } from './types.js' */

class Quiz {
  /** @param {QuizData & {key: Key}} data */
  constructor(data) {
    this.data = data;
    this.trace = unpack(data.key.trace);
    this.deciding = new URLSearchParams(location.hash.slice(1)).get('mode') === 'decide';
    /** @type {Map<number, Claim> | null} The values as they were checked. Any edit withdraws the feedback. */
    this.checked = null;
    /** @type {{step: number, opener: string} | null} The step on show in place of the answer sheet. */
    this.replay = null;
    this.sheet = new AnswerSheet(data, () => this.change(() => (this.checked = null)));
    this.decider = new Decider(data.key, () => this.draw());
    this.sheet.speak(data.look.language);
    restoreDraft(this.sheet);
    this.listen();
    this.draw();
    setStage();
    // The first decision may lie outside the middle of the tree.
    if (this.deciding) this.draw();
  }

  listen() {
    byId('answer').addEventListener('submit', (event) => {
      event.preventDefault();
      this.change(() => (this.checked = this.sheet.claims()));
      if (this.checked) byId('feedback').focus();
    });
    onClicks({
      language: () => this.change(() => this.sheet.speak(this.sheet.voice.other())),
      'mode-mark': () => this.change(() => ([this.deciding, this.replay] = [false, null])),
      'mode-decide': () => this.change(() => ([this.deciding, this.replay] = [true, null])),
      reveal: () => this.openReplay(this.trace.steps.length, 'reveal'),
      previous: () => this.move(-1),
      next: () => this.move(1),
      back: () => this.closeReplay(),
    });
    document.addEventListener('keydown', (event) => {
      if (!this.replay || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === 'Escape') this.closeReplay();
      else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') this.move(event.key === 'ArrowLeft' ? -1 : 1);
      else return;
      event.preventDefault();
    });
  }

  /** @param {() => unknown} change */
  change(change) {
    change();
    this.draw();
  }

  /** @param {number} step @param {string} opener The id of the button to come back to. */
  openReplay(step, opener) {
    this.change(() => (this.replay = { step, opener }));
    byId('back').focus({ preventScroll: true });
    byId('figure').scrollIntoView({ block: 'nearest' });
  }

  closeReplay() {
    const opener = this.replay?.opener;
    this.change(() => (this.replay = null));
    if (opener) byId(opener).focus();
  }

  /** @param {number} by */
  move(by) {
    if (this.replay) this.replay.step = Math.min(Math.max(this.replay.step + by, 1), this.trace.steps.length);
    this.draw();
  }

  draw() {
    const { deciding, replay, checked, sheet, trace: { steps } } = this;
    byId('mode-mark').setAttribute('aria-pressed', String(!deciding));
    byId('mode-decide').setAttribute('aria-pressed', String(deciding));
    byId('answer').hidden = deciding || Boolean(replay);
    byId('replay').hidden = !replay;
    byId('feedback').hidden = deciding || !checked;
    byId('decide').hidden = !deciding;
    const wrong = checked ? this.drawFeedback(checked) : [];
    if (deciding) {
      const { step, node } = this.decider.draw(sheet.voice, steps.length);
      this.drawSearch(step, node);
    } else if (replay) {
      byId('replay-step').textContent = sheet.voice.say('caption.step', { step: replay.step, last: steps.length });
      byId('sentence').textContent = sentenceAt(this.drawSearch(replay.step, null), replay.step);
    } else sheet.draw(wrong);
  }

  /**
   * The real search at `step`.
   * @param {number} step @param {number | null} lit A node to light in place of the step's own.
   */
  drawSearch(step, lit) {
    const n = new Narrator(this.trace, this.data, this.sheet.voice.language);
    const shapes = marksAt(n, new Moment(this.trace, step)).map((mark, at) => {
      const { node, place } = n.edition.items[at];
      return mark && itemShapes(place, lit === null ? mark : { ...mark, lit: node === lit }, this.trace.rules.order === 'reversed');
    });
    showPicture(n.edition, figureElement(n.edition, shapes).picture);
    const [stage, halo] = [byId('figure'), byId('figure').querySelector('.halo')?.getBoundingClientRect()];
    const room = stage.getBoundingClientRect();
    if (halo && (halo.left < room.left || halo.right > room.right)) stage.scrollBy(halo.x - room.x - room.width / 2, 0);
    if (halo && (halo.top < room.top || halo.bottom > room.bottom)) stage.scrollBy(0, halo.y - room.y - room.height / 2);
    return n;
  }

  /**
   * Writes the verdict and each mistake, and returns the nodes to point out.
   * @param {Map<number, Claim>} claims
   */
  drawFeedback(claims) {
    const { sheet } = this;
    const [{ voice }, { mistakes, causes: [cause, ...others] }] = [sheet, checkAnswer(this.data.key, sheet, claims)];
    const blank = sheet.fields.filter(({ node }) => !claims.has(node) && !sheet.isPruned(node)).length;
    byId('verdict').textContent = mistakes.length ? voice.counted('verdict.wrong', mistakes.length) : blank ? voice.counted('quiz.blank', blank) : voice.say('verdict.right');
    /** @param {Mistake} mistake A cut is decided at the node above it. */
    const where = ({ kind, node }) => (kind === 'extra' ? (this.data.nodes[node].parent ?? node) : node);
    const also = others.length ? [voice.say('diagnosis.also', { names: voice.list(others.map(({ name }) => name[voice.index])) })] : [];
    byId('diagnosis').textContent = cause
      ? voice.paragraph([voice.say('diagnosis.found', { name: cause.name[voice.index], node: sheet.name(where(mistakes[0])) }), cause.lesson[voice.index], ...also])
      : '';
    byId('mistakes').replaceChildren(...mistakes.map(({ kind, node, step, why }, at) => {
      const [claim, id] = [claims.get(node), `replay-${at}`];
      const heading = html('strong', {}, voice.say(`mistake.${kind}`, { node: sheet.name(node), given: claim ? claimText(claim) : '' }));
      const text = html('p', {}, heading, voice.language === 'en' && ' ', why && why[voice.index]);
      return html('li', {}, text, button(voice.say('quiz.replay', { step }), () => this.openReplay(step, id), { id }));
    }));
    return mistakes.map(({ node }) => node);
  }
}

new Quiz(embedded());
