// Shows one step of a walkthrough at a time.

import { byId, html, svg } from '../common/dom.js';
import { legendItems } from '../common/figure.js';
import { Voice } from '../common/messages.js';
import { shapeElement } from '../common/shapes.js';
import { DESK_SCALE, placePanel } from '../player/compact.js';
import { isPresenting } from '../player/present.js';
import { Transport, spotAt } from '../player/transport.js';
import { poolValues } from '../player/unpack.js';
import { Viewport } from '../player/viewport.js';
import { madeFrame } from './frame.js';
import { PHASES } from './moment.js';
import { Replay } from './replay.js';

/** @import { Language } from '../common/types.js' */
/** @import { Spot } from '../player/types.js' */
/** @import { Telling, WalkData, WalkFrame } from './types.js' */

/** A picture is enlarged by no more than this, at a desk and in a talk. */
const LARGEST = [1.5, 2.6];
/** Below this scale its counts cannot be read, so only the part that is lit is shown. */
const SMALLEST = 0.5;

/** It sends `moved` after each drawing. */
export class Player extends EventTarget {
  /** @param {WalkData} data */
  constructor(data) {
    super();
    this.data = data;
    /** @type {Telling[]} */
    this.tellings = poolValues(data.tellings).at(-1);
    this.replay = data.columns && new Replay(data.columns);
    /** @type {Spot} */
    this.spot = { step: data.step ?? data.length };
    this.voice = new Voice(data.messages, data.language);
    this.viewport = new Viewport(byId('figure'));
    this.controls = new Transport(this, () => this.targets());
  }

  lastStep() {
    return this.data.length;
  }

  isReport() {
    return this.spot.step === this.data.length;
  }

  telling() {
    return this.tellings[this.voice.index];
  }

  targets() {
    const { step } = this.spot;
    const isGoing = !this.isReport();
    const ofIterations = document.getElementById('next-cutoff') && {
      'previous-cutoff': spotAt(step > PHASES.length && step - PHASES.length),
      // From the result, the tour starts at the first.
      'next-cutoff': spotAt(isGoing ? step + PHASES.length : 1),
    };
    return {
      first: spotAt(step > 1 && 1),
      previous: spotAt(step - 1),
      next: spotAt(isGoing && step + 1),
      last: spotAt(isGoing && this.data.length),
      ...ofIterations,
    };
  }

  /** @param {Spot} spot */
  go({ step }) {
    this.spot = { step: Math.min(Math.max(Math.round(step), 1), this.data.length) };
    this.draw();
  }

  /** @param {Language} language */
  speak(language) {
    this.voice = new Voice(this.data.messages, language);
    this.voice.translatePage();
    const { title, story, legend, overview } = this.telling();
    document.title = title;
    byId('title').textContent = title;
    byId('story').replaceChildren(...story.map((text) => html('p', {}, text)));
    byId('legend').replaceChildren(...legendItems(legend));
    if (overview) {
      const label = this.voice.list(['mcts.map', 'mcts.chart'].map((key) => this.voice.say(key)));
      const view = { viewBox: `0 0 ${overview.size.join(' ')}`, role: 'img', 'aria-label': label };
      byId('map').replaceChildren(svg('svg', view, ...overview.shapes.map(shapeElement)));
    }
    this.draw();
  }

  /** @returns {WalkFrame} */
  frame() {
    const { frames, templates } = this.telling();
    const listed = frames[frames.length - 1 - (this.data.length - this.spot.step)];
    if (!listed && this.replay && templates)
      return madeFrame(this.replay, templates, this.voice, this.spot.step);
    const elements = listed.parts.map((shapes) => svg('g', {}, ...shapes.map(shapeElement)));
    return { ...listed, elements };
  }

  draw() {
    const frame = this.frame();
    this.controls.show();
    this.tell(frame);
    this.shareOutSpace();
    this.lightCode(frame.tag);
    const view = { role: 'img', 'aria-label': this.telling().title };
    const picture = svg('svg', view, ...frame.elements);
    const { viewport } = this;
    viewport.show(picture, frame.size, LARGEST[Number(isPresenting())], frame.lit);
    if (frame.lit.length && viewport.scale === null && viewport.fitted() < SMALLEST) {
      viewport.zoom(SMALLEST / viewport.fitted());
      viewport.reveal(frame.lit);
    } else if (!frame.lit.length) viewport.fit();
    this.dispatchEvent(new Event('moved'));
  }

  /** It goes by the largest picture, so that the page stands still from step to step. */
  shareOutSpace() {
    const { frames, templates, overview } = this.telling();
    const pictures = [...frames, ...(templates?.stages ?? [])];
    const scaleNow = () => {
      const [width, height] = this.viewport.room();
      const scales = pictures.map(({ size }) => Math.min(width / size[0], height / size[1]));
      return scales.reduce((least, scale) => Math.min(least, scale));
    };
    placePanel({ isWhole: !overview, scaleNow, readable: DESK_SCALE });
  }

  /** @param {WalkFrame} frame */
  tell({ action, sentence, omission }) {
    const { data, voice, spot } = this;
    const { rules, overview } = this.telling();
    const isReport = this.isReport();
    const values = { step: spot.step, last: data.length, action };
    byId('heading').textContent = voice.say('page.heading', values);
    byId('sentence').textContent = sentence;
    byId('rules').textContent = data.hasCaption
      ? [rules, omission].filter(Boolean).join(' · ')
      : '';
    const shown = {
      invitation: isReport && data.length > 1,
      story: isReport,
      strip: isReport && overview,
      workings: !isReport,
    };
    for (const [id, isWanted] of Object.entries(shown)) byId(id).hidden = !isWanted;
  }

  /** @param {string} tag */
  lightCode(tag) {
    for (const line of byId('pseudocode').querySelectorAll('li'))
      line.ariaCurrent = line.dataset.tag === tag ? 'step' : null;
    const code = byId('pseudocode');
    const lit = code.querySelector('[aria-current]');
    if (lit instanceof HTMLElement) code.scrollTop = lit.offsetTop - code.offsetTop;
  }
}
