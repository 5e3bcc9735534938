// The page's state: which film, which language, and where the reader is.

import { byId, html, keepingFocus } from '../common/dom.js';
import { Voice } from '../common/messages.js';
import { Controls } from './controls.js';
import { isVisited } from './film.js';
import { drawPanel } from './panel.js';
import { Report } from './report.js';
import { Stage } from './stage.js';
import { unpackPictures } from './unpack.js';

/** @import { Language } from '../common/types.js' */
/** @import { Film } from './film.js' */
/** @import { Edits, Opened, PageData, Spot } from './types.js' */

/** @type {Record<string, string>} The question that is answered by what stopped a node's moves. */
const QUESTIONS = { cut: 'page.why', unread: 'page.why.table' };

/**
 * It sends `spoke` when its language or its film has changed, `leaping` before a move that Back
 * should undo, and `moved` after each drawing.
 */
export class Stepper extends EventTarget {
  /** @param {PageData} data @param {Film} film */
  constructor(data, film) {
    super();
    this.data = data;
    this.pictures = unpackPictures(data.pictures);
    this.original = film;
    this.film = film;
    /** @type {Edits | null} */
    this.edits = null;
    /** @type {Spot} */
    this.spot = { step: film.length };
    this.voice = new Voice(data.messages, data.language);
    this.stage = new Stage(this);
    this.report = new Report(this);
    this.controls = new Controls(this);
  }

  lastStep() {
    return this.film.length;
  }

  isReport() {
    return this.spot.step === this.film.length;
  }

  /**
   * The step's node, or the one above it that a pause asks about. On the finished search it is the
   * one that is opened, if any.
   */
  currentNode() {
    const { film, spot } = this;
    if (this.isReport()) return spot.opened?.node ?? null;
    const node = film.nodeAt(spot.step);
    return spot.pause ? film.parents[node] : node;
  }

  picture() {
    return this.pictures[this.voice.index][0];
  }

  /**
   * Shows the report of another search of the same tree.
   * @param {Film} film @param {Edits | null} edits
   */
  load(film, edits) {
    this.film = film;
    this.edits = edits;
    this.spot = { step: film.length };
    this.speak(this.voice.language);
  }

  /**
   * Writes all that stays the same from step to step, then draws.
   * @param {Language} language
   */
  speak(language) {
    this.voice = new Voice(this.data.messages, language);
    this.voice.translatePage();
    document.title = this.picture().title;
    byId('title').textContent = this.picture().title;
    const { story, source } = this.data.texts[this.voice.index];
    // The story may be false of any search but its own.
    const paragraphs = this.edits ? [] : story.map((text) => html('p', {}, text));
    if (source) paragraphs.push(html('p', { class: 'minor' }, source));
    byId('story').replaceChildren(...paragraphs);
    this.stage.writeLegends();
    this.controls.markStops();
    this.dispatchEvent(new Event('spoke'));
    this.draw();
  }

  /** @param {Spot} spot */
  go(spot) {
    const wasReport = this.isReport();
    this.spot = { ...spot, step: Math.min(Math.max(Math.round(spot.step), 1), this.film.length) };
    this.draw();
    // The reader may have scrolled down to the report, which is gone now.
    if (wasReport && !this.isReport()) scrollTo(0, 0);
  }

  /**
   * Goes to `spot` so that Back can return.
   * @param {Spot} spot
   */
  leap(spot) {
    this.dispatchEvent(new Event('leaping'));
    this.controls.move(spot);
    scrollTo(0, 0);
  }

  /**
   * On the finished search, shows what lies under a node.
   * @param {Opened} opened
   */
  open(opened) {
    this.leap({ step: this.film.length, opened });
  }

  /**
   * The reader has picked `node`. One that was searched is opened, or its step is shown. One that
   * was not is explained by whatever stopped the search above it.
   * @param {number} node
   */
  choose(node) {
    const { film } = this;
    const { mark, entered } = film.stateOf(node, this.spot.step);
    const opens = this.isReport() && !this.stage.showsEveryNode();
    if (isVisited(mark)) return opens ? this.open({ node }) : this.leap({ step: entered });
    if (mark.status !== 'waiting') return this.leap(this.answerFor(node, this.spot.step));
    const later = film.nextStepAt(node, this.spot.step);
    this.leap(later ? { step: later } : this.answerFor(node, film.length));
  }

  /**
   * The step that says why `node` has not been read by `step`.
   * @param {number} node @param {number} step @returns {Spot}
   */
  answerFor(node, step) {
    const { film } = this;
    const reached = film.lineage(node).findLast((it) => isVisited(film.stateOf(it, step).mark));
    const { mark, entered } = film.stateOf(reached ?? 0, step);
    const cutoff = film.cutoffs.findLast((at) => at <= step && film.nodeAt(at) === reached);
    const answer = mark.below === 'cut' && cutoff ? cutoff : entered;
    return { step: answer, question: QUESTIONS[mark.below] };
  }

  draw() {
    keepingFocus(() => {
      this.controls.show();
      this.report.draw();
      // The figure takes the room that the words leave it, so it comes last.
      this.stage.arrange();
      drawPanel(this);
      this.stage.draw();
    }, byId('figure'));
    this.dispatchEvent(new Event('moved'));
  }
}
