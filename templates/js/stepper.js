// The page's state (which search, which step, which language, which question) and its drawing.

import { boardShapes } from './board.js';
import { Controls } from './controls.js';
import { byId, html, keepingFocus, pressable } from './dom.js';
import { edgeTarget, figureElement, legendItems } from './figure.js';
import { marksAt } from './marks.js';
import { Narrator } from './narrator.js';
import { numberLine } from './numberline.js';
import { itemShapes } from './paint.js';
import { boardPicture, pathRows } from './path.js';
import { pseudocodeItems } from './pseudocode.js';
import { Moment } from './replay.js';
import { fillReport } from './report.js';
import { sentenceAt } from './sentences.js';
import { stackRows } from './stack.js';
import { rulesOf, summaryOf } from './summary.js';
import { actionAt, boardAt, lineage, passAt, prunes } from './trace.js';
import { Viewport } from './viewport.js';
import { WhatIf } from './whatif.js';

/** @import { Trace, TreeNode, Catalogue, Edition, Look, Language } from './types.js' */
/** @typedef {{heading: string, step: number, lit: TreeNode[]}} Question Why a branch was not read: the step that answers it. */

export class Stepper {
  /** @param {Trace} trace @param {{messages: Catalogue[], editions: Edition[], look: Look}} data @param {() => void} moved */
  constructor(trace, data, moved) {
    this.trace = trace;
    this.data = data;
    this.moved = moved;
    this.step = trace.steps.length;
    /** @type {Question | null} */
    this.question = null;
    this.narrator = new Narrator(trace, data, data.look.language);
    this.viewport = new Viewport(byId('figure'));
    this.controls = new Controls(this);
    this.whatIf = new WhatIf(trace, data.look, (edited) => {
      [this.trace, this.step, this.question] = [edited, edited.steps.length, null];
      this.speak(this.narrator.language);
    });
    byId('stepper').classList.toggle('large', data.look.large);
    byId('path').hidden = !data.look.large;
  }

  isReport() {
    return this.step === this.trace.steps.length;
  }

  /**
   * Writes all that stays the same from step to step, then draws.
   * @param {Language} language
   */
  speak(language) {
    const n = (this.narrator = new Narrator(this.trace, this.data, language));
    const { edition } = n;
    n.translatePage();
    document.title = byId('title').textContent = edition.title;
    this.summary = summaryOf(n);
    const story = this.trace === this.whatIf.original ? edition.story.map((paragraph) => html('p', {}, paragraph)) : [];
    byId('story').replaceChildren(...story, ...(edition.source ? [html('p', { class: 'minor' }, n.say('page.source', { source: edition.source }))] : []));
    byId('legend').replaceChildren(...legendItems(edition));
    fillReport(n, (step) => this.controls.move(step));
    this.whatIf.describe(n);
    this.controls.markCutoffs();
    this.draw();
  }

  /** @param {number} step */
  go(step) {
    this.step = Math.min(Math.max(Math.round(step) || 1, 1), this.trace.steps.length);
    this.question = null;
    this.draw();
  }

  /**
   * A visited node goes to its step. An unread one is explained by whatever stopped the search above it.
   * @param {TreeNode} node
   */
  choose(node) {
    const moment = new Moment(this.trace, this.step);
    const states = lineage(node).map((each) => moment.state(each));
    const [{ cutoff } = {}, { visit } = {}] = [states.find((state) => state.cutoff), states.findLast((state) => state.visit)];
    if (!visit) return;
    if (visit.node === node) return this.controls.move(visit.first);
    this.controls.pause();
    this.question = cutoff
      ? { heading: 'page.why', step: cutoff.step, lit: [cutoff.node, ...(['ancestor', 'chance'].includes(cutoff.origin.kind) ? [cutoff.origin.node, cutoff.origin.leaf] : [])] }
      : { heading: 'page.why.table', step: visit.first, lit: [visit.node] };
    this.draw();
  }

  draw() {
    const moment = new Moment(this.trace, this.step);
    const { node } = this.trace.steps[this.step - 1];
    keepingFocus(() => {
      this.drawPanel();
      if (this.data.look.large) {
        const last = this.isReport() ? (this.trace.solution.line.at(-1) ?? node) : node;
        byId('path').replaceChildren(...pathRows(this.narrator, moment, last, (chosen) => this.choose(chosen)));
        byId('path').scrollTop = this.isReport() ? 0 : byId('path').scrollHeight;
      }
      this.drawFigure(moment);
    });
    this.controls.show();
    this.moved();
  }

  drawPanel() {
    const { narrator: n, step, question, trace } = this;
    const report = this.isReport();
    const heading = { step, last: trace.steps.length, action: n.say(`action.${actionAt(trace, step)}`) };
    const pass = trace.passes.length > 1 && !report ? ` · ${n.say('page.pass', { pass: passAt(trace, step) + 1 })}` : '';
    byId('heading').textContent = question ? n.say(question.heading) : n.say('page.heading', heading) + pass;
    // A short equation is kept on one line.
    const pieces = sentenceAt(n, question?.step ?? step).split(/([αβ\d−+∞/.]{1,8} [=≤≥<>] [β\d−+∞/]{1,8})/);
    byId('sentence').replaceChildren(...pieces.map((piece, at) => (at % 2 ? html('span', {}, piece) : piece)));
    // While stepping, nothing may give away how the search ends.
    byId('summary').textContent = report ? (this.summary ?? '') : '';
    byId('rules').textContent = n.look.caption ? [rulesOf(n), ...(report || trace.typed ? n.edition.omissions : [])].join(' · ') : '';
    const shown = { story: report && !question, whatif: report, report, withheld: !report, workings: !report, start: report, go: question, invitation: report || question };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    if (report) return;
    byId('board').replaceChildren(...boardPicture(n, trace.steps[step - 1].node));
    byId('numberline').replaceChildren(...(prunes(trace.rules) ? [numberLine(n, step)] : []));
    byId('pseudocode').replaceChildren(...pseudocodeItems(n, step));
    byId('stack').replaceChildren(...stackRows(n, step));
  }

  /** @param {Moment} moment */
  drawFigure(moment) {
    const [{ narrator: n, trace }, visit] = [this, this.trace.steps[this.step - 1]];
    const [{ edition }, marks] = [n, marksAt(n, moment)];
    const pointedOut = this.question?.lit ?? (this.isReport() ? this.whatIf.affected() : visit.storedAt ? [trace.steps[visit.storedAt - 1].node] : []);
    const shapes = marks.map((mark, at) => {
      const { place, node } = edition.items[at];
      const board = mark && place.board && boardAt(trace, trace.nodes[node]);
      const small = board && place.board && trace.grid && edition.crop ? boardShapes(board, trace.grid, edition.crop, place.board, at === 0) : [];
      return mark && [...itemShapes(place, { ...mark, lit: (mark.lit && !this.question) || pointedOut.includes(trace.nodes[node]) }, trace.rules.order === 'reversed'), ...small];
    });
    const { picture, groups } = figureElement(edition, shapes);
    groups.forEach((group, at) => {
      const [mark, node] = [marks[at], trace.nodes[edition.items[at].node]];
      if (!group || !mark || mark.state.is === 'waiting') return;
      if (mark.state.is === 'cut') group.prepend(edgeTarget(edition, at));
      const label = n.say(mark.state.visit ? 'page.visit' : 'page.ask', { node: n.node(node), value: mark.value || '?' });
      pressable(group, { 'aria-label': label, 'data-key': `node-${node.id}` }, () => this.choose(node));
    });
    const path = lineage(visit.node).map(({ id }) => id);
    const focus = this.isReport() ? null : edition.items.findLast((item) => path.includes(item.node));
    this.viewport.show(picture, edition.size, focus?.place.shape.centre ?? null);
  }
}
