// Starts the quiz page: the answer sheet, its feedback, the replay of a step, and the second mode.

import { button, byId, embedded, html, onClicks, onSubmit } from '../common/dom.js';
import { figureElement } from '../common/figure.js';
import { itemShapes } from '../common/paint.js';
import { Film } from '../player/film.js';
import { itemMarks } from '../player/items.js';
import { unpack } from '../player/unpack.js';
import { checkAnswer } from './check.js';
import { claimText } from './claim.js';
import { Decider } from './decide.js';
import { AnswerSheet } from './sheet.js';
import { bringIntoSight, setStage, showPicture } from './stage.js';

/** @import { PackedFilm } from '../player/types.js' */
/** @import { Claim, Key, Mistake, QuizData } from './types.js' */

class Quiz {
  /** @param {QuizData & {key: Key, film: PackedFilm}} data */
  constructor(data) {
    this.data = data;
    this.film = new Film(unpack(data.film).film);
    /**
     * @type {Map<number, Claim> | null} The values as they were checked. Any edit withdraws the
     *   feedback.
     */
    this.checked = null;
    /**
     * @type {{step: number, opener: string} | null} The step on show in place of the answer
     *   sheet.
     */
    this.replay = null;
    this.sheet = new AnswerSheet(data, () => this.change(() => (this.checked = null)));
    const { draft } = this.sheet;
    this.decider = new Decider(data.key, draft, () => this.draw());
    const isLinked = new URLSearchParams(location.hash.slice(1)).get('mode') === 'decide';
    const [arrival] = performance.getEntriesByType('navigation');
    const isReload = arrival instanceof PerformanceNavigationTiming && arrival.type === 'reload';
    const isKept = (isReload || !isLinked) && 'deciding' in draft.kept;
    /** @type {boolean} */
    this.deciding = data.asked.cuts && (isKept ? draft.kept.deciding : isLinked);
    this.listen();
    this.draw();
    setStage();
    // The first decision may lie outside the middle of the tree.
    if (this.deciding) this.draw();
  }

  listen() {
    onSubmit(byId('answer'), () => this.check());
    if (this.data.asked.cuts)
      onClicks({ 'mode-mark': () => this.setMode(false), 'mode-decide': () => this.setMode(true) });
    onClicks({
      language: () => this.change(() => this.sheet.speak(this.sheet.voice.other())),
      reveal: () => this.openReplay(this.film.length, 'reveal'),
      previous: () => this.move(-1),
      next: () => this.move(1),
      back: () => this.closeReplay(),
    });
    document.addEventListener('keydown', (event) => {
      if (!this.replay || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === 'Escape') this.closeReplay();
      else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight')
        this.move(event.key === 'ArrowLeft' ? -1 : 1);
      else return;
      event.preventDefault();
    });
  }

  /** Shows the verdict, and the first mistake in the tree. */
  check() {
    this.checked = this.sheet.claims();
    const [wrong] = this.draw();
    if (!this.checked) return;
    byId('feedback').focus({ preventScroll: true });
    byId('feedback').scrollIntoView({ block: 'start' });
    if (wrong !== undefined) bringIntoSight(`[data-node="${wrong}"] .halo`);
  }

  /** @param {boolean} deciding */
  setMode(deciding) {
    this.deciding = deciding;
    this.sheet.draft.keep({ deciding });
    this.replay = null;
    this.draw();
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
    if (this.replay)
      this.replay.step = Math.min(Math.max(this.replay.step + by, 1), this.film.length);
    this.draw();
  }

  /** Returns the nodes that are pointed out as wrong. */
  draw() {
    const { deciding, replay, checked, sheet, film } = this;
    if (this.data.asked.cuts) {
      byId('mode-mark').setAttribute('aria-pressed', String(!deciding));
      byId('mode-decide').setAttribute('aria-pressed', String(deciding));
    }
    byId('answer').hidden = deciding || Boolean(replay);
    byId('replay').hidden = !replay;
    byId('feedback').hidden = deciding || !checked;
    byId('decide').hidden = !deciding;
    const wrong = checked ? this.drawFeedback(checked) : [];
    if (deciding) {
      const { step, node } = this.decider.draw(sheet.voice, film.length);
      this.drawSearch(step, node);
    } else if (replay) {
      byId('replay-step').textContent = sheet.voice.say('caption.step', {
        step: replay.step,
        last: film.length,
      });
      byId('sentence').textContent = film.sentence(replay.step, sheet.voice);
      this.drawSearch(replay.step, null);
    } else sheet.draw(wrong);
    return wrong;
  }

  /**
   * The real search at `step`.
   * @param {number} step @param {number | null} lit A node to light in place of the step's own.
   */
  drawSearch(step, lit) {
    const { film } = this;
    const { voice } = this.sheet;
    const picture = this.data.pictures[voice.index];
    const shapes = itemMarks(film, picture.items, voice, step).map((mark, at) => {
      const { node, place } = picture.items[at];
      return (
        mark &&
        itemShapes(
          place,
          lit === null ? mark : { ...mark, lit: node === lit },
          film.overall.skipsFirst,
        )
      );
    });
    showPicture(picture, figureElement(picture, shapes).element);
    bringIntoSight('.halo');
  }

  /** @param {number} mistakes */
  verdict(mistakes) {
    const { sheet } = this;
    const { asked } = this.data;
    const blanks = sheet.blanks().filter(({ node }) => (node ? asked.values : asked.value)).length;
    if (mistakes) return sheet.voice.counted('verdict.wrong', mistakes);
    if (blanks) return sheet.voice.counted('quiz.blank', blanks);
    const lacksMove = asked.move && sheet.move() === undefined;
    return sheet.voice.say(lacksMove ? 'quiz.no-move' : 'verdict.right');
  }

  /**
   * Writes the verdict and each mistake, and returns the nodes to point out.
   * @param {Map<number, Claim>} claims
   */
  drawFeedback(claims) {
    const { sheet } = this;
    const { voice } = sheet;
    const {
      mistakes,
      causes: [cause, ...others],
    } = checkAnswer(this.data.key, sheet, claims);
    byId('verdict').textContent = this.verdict(mistakes.length);
    /** @param {Mistake} mistake A cut is decided at the node above it. */
    const where = ({ kind, node }) =>
      kind === 'extra' ? (this.data.nodes[node].parent ?? node) : node;
    const also = others.length
      ? [
          voice.say('diagnosis.also', {
            names: voice.list(others.map(({ name }) => name[voice.index])),
          }),
        ]
      : [];
    byId('diagnosis').textContent = cause
      ? voice.paragraph([
          voice.say('diagnosis.found', {
            name: cause.name[voice.index],
            node: sheet.name(where(mistakes[0])),
          }),
          cause.lesson[voice.index],
          ...also,
        ])
      : '';
    byId('mistakes').replaceChildren(
      ...mistakes.map(({ kind, node, step, why }, at) => {
        const claim = claims.get(node);
        const id = `replay-${at}`;
        const heading = html(
          'strong',
          {},
          voice.say(`mistake.${kind}`, {
            node: sheet.name(node),
            given: claim ? claimText(claim) : '',
          }),
        );
        const text = html(
          'p',
          {},
          heading,
          voice.language === 'en' && ' ',
          why && why[voice.index],
        );
        return html(
          'li',
          {},
          text,
          button(voice.say('quiz.replay', { step }), () => this.openReplay(step, id), { id }),
        );
      }),
    );
    return mistakes.map(({ node }) => node);
  }
}

new Quiz(embedded());
