// The page's state (which film, which step, which language, which question) and its drawing.

import { boardElement } from '../common/board.js';
import { byId, html, keepingFocus, pressable } from '../common/dom.js';
import { edgeTarget, figureElement, legendItems } from '../common/figure.js';
import { Voice } from '../common/messages.js';
import { itemShapes } from '../common/paint.js';
import { Controls } from './controls.js';
import { isVisited } from './film.js';
import { itemMarks } from './items.js';
import { drawWorkings } from './panel.js';
import { pathRows } from './path.js';
import { fillReport } from './report.js';
import { Viewport } from './viewport.js';

/** @import { Language } from '../common/types.js' */
/** @import { Film } from './film.js' */
/** @import { PageData } from './types.js' */

/**
 * @typedef {{heading: string, step: number, lit: number[]}} Question Why a branch was not read,
 *   and the step that answers it.
 */

/** A short equation, which is kept on one line. */
const EQUATION = /([\p{Script=Greek}\d−+∞/.]{1,8} [=≤≥<>] [\p{Script=Greek}\d−+∞/]{1,8})/u;

/** It sends `spoke` when its language or its film has changed, and `moved` after each drawing. */
export class Stepper extends EventTarget {
  /** @param {PageData} data @param {Film} film */
  constructor(data, film) {
    super();
    this.data = data;
    this.original = film;
    this.film = film;
    this.step = film.length;
    /** @type {Question | null} */
    this.question = null;
    /** @type {number[]} The nodes to light in the report. */
    this.changed = [];
    this.voice = new Voice(data.messages, data.language);
    this.viewport = new Viewport(byId('figure'));
    this.controls = new Controls(this);
    byId('stepper').classList.toggle('large', data.isLarge);
    byId('path').hidden = !data.isLarge;
  }

  isReport() {
    return this.step === this.film.length;
  }

  picture() {
    return this.data.pictures[this.voice.index];
  }

  /**
   * Shows the report of another search of the same tree.
   * @param {Film} film @param {number[]} changed
   */
  load(film, changed) {
    this.film = film;
    this.changed = changed;
    this.step = film.length;
    this.question = null;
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
    const paragraphs = this.film === this.original ? story.map((text) => html('p', {}, text)) : [];
    if (source) paragraphs.push(html('p', { class: 'minor' }, source));
    byId('story').replaceChildren(...paragraphs);
    byId('legend').replaceChildren(...legendItems(this.picture()));
    fillReport(this.film, this.voice, (step) => this.controls.move(step));
    this.controls.markCutoffs();
    this.dispatchEvent(new Event('spoke'));
    this.draw();
  }

  /** @param {number} step */
  go(step) {
    this.step = Math.min(Math.max(Math.round(step) || 1, 1), this.film.length);
    this.question = null;
    this.draw();
  }

  /**
   * A visited node goes to its step. An unread one is explained by whatever stopped the search
   * above it.
   * @param {number} node
   */
  choose(node) {
    const { film, step } = this;
    const reached =
      film.lineage(node).findLast((each) => isVisited(film.stateOf(each, step).mark)) ?? 0;
    const { mark, entered } = film.stateOf(reached, step);
    if (reached === node) return this.controls.move(entered);
    this.controls.pause();
    const cutoff = film.cutoffs.findLast((at) => at <= step && film.nodeAt(at) === reached);
    if (mark.below === 'cut' && cutoff) {
      const lit = film.frame(cutoff).causes.map((route) => film.follow(reached, route));
      this.question = { heading: 'page.why', step: cutoff, lit };
    } else {
      this.question = { heading: 'page.why.table', step: entered, lit: [reached] };
    }
    this.draw();
  }

  draw() {
    keepingFocus(() => {
      this.drawPanel();
      if (this.data.isLarge) {
        byId('path').replaceChildren(...pathRows(this));
        byId('path').scrollTop = this.isReport() ? 0 : byId('path').scrollHeight;
      }
      this.drawFigure();
    });
    this.controls.show();
    this.dispatchEvent(new Event('moved'));
  }

  heading() {
    const { film, voice, step } = this;
    if (this.question) return voice.say(this.question.heading);
    const { action, pass } = film.frame(step);
    const heading = voice.say('page.heading', {
      step,
      last: film.length,
      action: film.tell(action, voice),
    });
    return pass && !this.isReport() ? `${heading} · ${voice.say('page.pass', { pass })}` : heading;
  }

  drawPanel() {
    const { film, voice, step, question, data } = this;
    const isReport = this.isReport();
    byId('heading').textContent = this.heading();
    const pieces = film.sentence(question?.step ?? step, voice).split(EQUATION);
    byId('sentence').replaceChildren(
      ...pieces.map((piece, at) => (at % 2 ? html('span', {}, piece) : piece)),
    );
    // While stepping, nothing may give away how the search ends.
    byId('summary').textContent = isReport ? film.tell(film.overall.summary, voice) : '';
    const omissions = isReport || film.overall.isTyped ? data.texts[voice.index].omissions : [];
    byId('rules').textContent = data.hasCaption
      ? [film.tell(film.overall.rules, voice), ...omissions].join(' · ')
      : '';
    const shown = {
      story: isReport && !question,
      whatif: isReport,
      report: isReport,
      withheld: !isReport,
      workings: !isReport,
      start: isReport,
      go: question,
      invitation: isReport || question,
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    if (!isReport) drawWorkings(film, voice, step);
  }

  /** The nodes to light. */
  lit() {
    const { film, step } = this;
    if (this.question) return this.question.lit;
    if (this.isReport()) return this.changed;
    return film.frame(step).pointsAt.map((route) => film.follow(film.nodeAt(step), route));
  }

  drawFigure() {
    const { film, voice, step } = this;
    const picture = this.picture();
    const marks = itemMarks(film, picture, voice, step);
    const lit = this.lit();
    const shapes = marks.map((mark, at) => {
      if (!mark) return null;
      const { place, node } = picture.items[at];
      const isLit = (mark.lit && !this.question) || lit.includes(node);
      return itemShapes(place, { ...mark, lit: isLit }, film.overall.skipsFirst);
    });
    const { element, groups } = figureElement(picture, shapes);
    marks.forEach((mark, at) => {
      const group = groups[at];
      group?.append(...this.smallBoard(at));
      if (!group || !mark || mark.status === 'waiting') return;
      const { node } = picture.items[at];
      if (mark.status === 'cut') group.prepend(edgeTarget(picture, at));
      const label = voice.say(isVisited(mark) ? 'page.visit' : 'page.ask', {
        node: film.name(node, voice),
        value: mark.value || '?',
      });
      pressable(group, { 'aria-label': label, 'data-key': `node-${node}` }, () =>
        this.choose(node),
      );
    });
    const path = film.lineage(film.nodeAt(step));
    const focus = this.isReport()
      ? null
      : picture.items.findLast(({ node }) => path.includes(node));
    this.viewport.show(element, picture.size, focus?.place.shape.centre ?? null);
  }

  /** @param {number} at The index of an item. */
  smallBoard(at) {
    const { items, crop } = this.picture();
    const { node, place } = items[at];
    const { kit } = this.film.data;
    const board = place.board && this.film.board(node);
    return board && place.board && kit && crop
      ? [boardElement(board, kit, crop, place.board, place.coordinates)]
      : [];
  }
}
