// The student's answer: cuts made in the figure, and values typed beside it. It knows nothing of
// the key.

import { byId, field, html, onClicks } from '../common/dom.js';
import { legendItems } from '../common/figure.js';
import { Voice } from '../common/messages.js';
import { readClaim } from './claim.js';
import { Draft } from './draft.js';
import { drawMarkedTree } from './tree.js';

/** @import { Language } from '../common/types.js' */
/** @import { Claim, QuizData } from './types.js' */
/** @typedef {{cuts: number[], values: Record<string, string>}} Work Values are by their field's id. */

const answerFields = () =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('#values [id], #move')]);

export class AnswerSheet {
  /** @param {QuizData} data @param {() => void} changed */
  constructor(data, changed) {
    this.data = data;
    this.changed = changed;
    this.voice = new Voice(data.messages, data.language);
    /** @type {Set<number>} The nodes whose edge is cut. None of them lies below another. */
    this.cuts = new Set();
    /** @type {number[][]} */
    this.children = data.nodes.map(() => []);
    const within = [...data.nodes.keys()].filter((node) => !data.nodes[node].isBeyond);
    for (const node of within.slice(1)) this.children[data.nodes[node].parent ?? 0].push(node);
    const inner = within.filter((node) => data.nodes[node].leaf === null);
    this.fields = inner.map((node) => this.field(node));
    byId('values').append(
      ...this.fields.map(({ label, kind, input }) => html('div', {}, label, kind, input)),
    );
    const moves = ['', ...this.children[0].map((node) => data.nodes[node].word)];
    field('move').append(...moves.map((word) => html('option', { value: word }, word)));
    field('move').addEventListener('input', () => this.edited());
    const [width, height] = data.pictures[0].size;
    byId('quiz').classList.toggle('wide', width > 1350 && width > 2 * height);

    this.draft = new Draft(data);
    /** @type {Work | null} What Clear took away, until the next change. */
    this.cleared = null;
    onClicks({ clear: () => this.clear(), unclear: () => this.unclear() });
    if (this.draft.kept.work) this.fillIn(this.draft.kept.work);
    this.speak(this.draft.kept.language ?? data.language);
  }

  /** @returns {Work} */
  work() {
    const filled = answerFields().filter(({ value }) => value);
    const values = Object.fromEntries(filled.map(({ id, value }) => [id, value]));
    return { cuts: this.cutNodes(), values };
  }

  /** @param {Work} work */
  fillIn({ cuts, values }) {
    this.cuts = new Set(cuts);
    for (const each of answerFields()) each.value = values[each.id] ?? '';
  }

  clear() {
    const work = this.work();
    if (!work.cuts.length && !Object.keys(work.values).length) return;
    this.fillIn({ cuts: [], values: {} });
    this.edited(work);
  }

  unclear() {
    if (this.cleared) this.fillIn(this.cleared);
    this.edited();
    byId('clear').focus();
  }

  /** @param {number} node */
  field(node) {
    const kinds = ['', 'exact', 'upper', 'lower'].map((value) =>
      html('option', { value, 'data-say': `quiz.kind.${value || 'any'}` }),
    );
    const kind = html('select', { id: `kind-${node}` }, ...kinds);
    const input = html('input', { type: 'text', id: `value-${node}`, autocomplete: 'off' });
    for (const each of [kind, input]) each.addEventListener('input', () => this.edited());
    return { node, kind, input, label: html('label', { for: input.id }) };
  }

  /** @param {Work | null} cleared */
  edited(cleared = null) {
    this.cleared = cleared;
    byId('unclear').hidden = !cleared;
    byId('notice').textContent = '';
    for (const each of answerFields()) each.removeAttribute('aria-invalid');
    this.draft.keep({ work: this.work() });
    this.changed();
  }

  /** @param {Language} language */
  speak(language) {
    const voice = (this.voice = new Voice(this.data.messages, language));
    const picture = this.data.pictures[voice.index];
    voice.translatePage();
    this.draft.keep({ language });
    document.title = byId('title').textContent = picture.title;
    byId('intro').textContent = this.data.texts[voice.index].intro;
    byId('rules').textContent = this.data.texts[voice.index].rules;
    byId('legend').replaceChildren(...legendItems(picture.legend));
    byId('notice').textContent = '';
    for (const { node, label, kind } of this.fields) {
      label.textContent = voice.say('quiz.node', {
        node: this.name(node),
        player: this.data.nodes[node].turn.toUpperCase(),
      });
      kind.setAttribute('aria-label', voice.say('quiz.kind', { node: this.name(node) }));
    }
  }

  /** @param {number} node */
  name(node) {
    return this.data.texts[this.voice.index].names[node];
  }

  /**
   * Whether the node is at or below a cut.
   * @param {number | null} node @returns {boolean}
   */
  isCutOff(node) {
    return node !== null && (this.cuts.has(node) || this.isCutOff(this.data.nodes[node].parent));
  }

  /**
   * Whether every leaf below the node is cut off. Answers that agree in this mean the same.
   * @param {number} node @returns {boolean}
   */
  isPruned(node) {
    return this.children[node].length
      ? this.children[node].every((child) => this.isPruned(child))
      : this.isCutOff(node);
  }

  /** @param {number} node */
  toggle(node) {
    /** @param {number} top */
    const clearBelow = (top) =>
      this.children[top].forEach((child) => this.cuts.delete(child) || clearBelow(child));
    if (this.isCutOff(node)) this.restore(node);
    else {
      clearBelow(node);
      this.cuts.add(node);
    }
    this.edited();
  }

  /**
   * Brings one node back. A cut above it moves down to its siblings.
   * @param {number} node
   */
  restore(node) {
    const { parent } = this.data.nodes[node];
    if (this.cuts.delete(node) || parent === null) return;
    this.restore(parent);
    for (const sibling of this.children[parent]) if (sibling !== node) this.cuts.add(sibling);
  }

  /** Each field that is filled in and not cut off. Its claim is null if it holds no number. */
  entries() {
    return this.fields
      .filter(({ node, input }) => input.value.trim() && !this.isCutOff(node))
      .map(({ node, kind, input }) => ({ node, input, claim: readClaim(input.value, kind.value) }));
  }

  /**
   * The values by node. If one is not a number, this says so and returns null.
   * @returns {Map<number, Claim> | null}
   */
  claims() {
    const entries = this.entries();
    const bad = entries.find(({ claim }) => !claim);
    if (!bad) return new Map(entries.flatMap(({ node, claim }) => (claim ? [[node, claim]] : [])));
    byId('notice').textContent = this.voice.say('quiz.number', {
      found: bad.input.value,
      node: this.name(bad.node),
    });
    bad.input.setAttribute('aria-invalid', 'true');
    bad.input.focus();
    bad.input.scrollIntoView({ block: 'start' });
    return null;
  }

  cutNodes() {
    return [...this.cuts].sort((a, b) => a - b);
  }

  /** The node that the chosen move leads to, if one is chosen. */
  move() {
    return this.children[0].find((node) => this.data.nodes[node].word === field('move').value);
  }

  /** The inner nodes that are not pruned and have no value yet. */
  blanks() {
    return this.fields.filter(({ node, input }) => !input.value.trim() && !this.isPruned(node));
  }

  /** @param {number[]} lit The nodes to point out. */
  draw(lit = []) {
    const { voice } = this;
    drawMarkedTree(this, lit);
    for (const { node, kind, input } of this.fields)
      kind.disabled = input.disabled = this.isCutOff(node);
    const names = voice.list(this.cutNodes().map((node) => this.name(node)));
    const summary = voice.say(names ? 'quiz.cuts.some' : 'quiz.cuts.none', { nodes: names });
    if (byId('cuts').textContent !== summary) byId('cuts').textContent = summary;
  }
}
