// The student's answer: cuts made in the figure, and values typed beside it. It knows nothing of the key.

import { byId, html, keepingFocus, pressable } from '../dom.js';
import { edgeTarget, figureElement, legendItems } from '../figure.js';
import { Voice } from '../messages.js';
import { SIGNS, pretty, readNumber } from '../number.js';
import { itemShapes } from '../paint.js';
import { saveDraft } from './draft.js';
import { showPicture } from './stage.js';

/** @import { Bound, Language, Mark } from '../types.js' */
/** @import { Claim, QuizData } from './types.js' */

/** @type {Record<string, Bound>} */
const TYPED_SIGNS = { '<=': 'upper', '≤': 'upper', '>=': 'lower', '≥': 'lower', '=': 'exact' };

/** @param {Claim} claim */
export const claimText = ({ value, bound }) => (bound === 'exact' ? '=' : SIGNS[bound ?? 'exact']) + pretty(value);

export class AnswerSheet {
  /** @param {QuizData} data @param {() => void} changed */
  constructor(data, changed) {
    this.data = data;
    this.changed = changed;
    this.voice = new Voice(data.messages, data.look.language, data.look.swapNames);
    /** @type {Set<number>} The nodes whose edge is cut. None of them lies below another. */
    this.cuts = new Set();
    /** @type {number[][]} */
    this.children = data.nodes.map(() => []);
    data.nodes.forEach(({ parent }, node) => parent !== null && this.children[parent].push(node));
    this.fields = data.nodes.flatMap(({ leaf }, node) => (leaf === null ? [this.field(node)] : []));
    byId('values').append(...this.fields.map(({ label, kind, input }) => html('div', {}, label, kind, input)));
    const [width, height] = data.editions[0].size;
    byId('quiz').classList.toggle('wide', width > 1350 && width > 2 * height);
    byId('clear').addEventListener('click', () => {
      this.cuts.clear();
      /** @type {HTMLFormElement} */ (byId('answer')).reset();
      this.edited();
    });
  }

  /** @param {number} node */
  field(node) {
    const kinds = ['', 'exact', 'upper', 'lower'].map((value) => html('option', { value, 'data-say': `quiz.kind.${value || 'any'}` }));
    const [kind, input] = [html('select', { id: `kind-${node}` }, ...kinds), html('input', { type: 'text', id: `value-${node}`, autocomplete: 'off' })];
    for (const each of [kind, input]) each.addEventListener('input', () => this.edited());
    return { node, kind, input, label: html('label', { for: input.id }) };
  }

  edited() {
    byId('notice').textContent = '';
    for (const { input } of this.fields) input.removeAttribute('aria-invalid');
    saveDraft(this);
    this.changed();
  }

  /** @param {Language} language */
  speak(language) {
    const voice = (this.voice = new Voice(this.data.messages, language, this.data.look.swapNames));
    const edition = this.data.editions[voice.index];
    voice.translatePage();
    document.title = byId('title').textContent = edition.title;
    byId('intro').textContent = this.data.texts[voice.index].intro;
    byId('rules').textContent = this.data.texts[voice.index].rules;
    byId('legend').replaceChildren(...legendItems(edition));
    byId('notice').textContent = '';
    for (const { node, label, kind } of this.fields) {
      label.textContent = voice.say('quiz.node', { node: this.name(node), player: this.data.nodes[node].turn.toUpperCase() });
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
    return this.children[node].length ? this.children[node].every((child) => this.isPruned(child)) : this.isCutOff(node);
  }

  /** @param {number} node */
  toggle(node) {
    /** @param {number} top */
    const clearBelow = (top) => this.children[top].forEach((child) => this.cuts.delete(child) || clearBelow(child));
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
    return this.fields.filter(({ node, input }) => input.value.trim() && !this.isCutOff(node)).map(({ node, kind, input }) => {
      const [, sign, rest] = /^([<>]=|[≤≥=])?(.*)$/su.exec(input.value.replace(/[＜＞＝]/g, (wide) => wide.normalize('NFKC')).trim()) ?? [];
      const [value, bound] = [readNumber(rest.trim()), TYPED_SIGNS[sign] ?? (kind.value || null)];
      return { node, input, claim: value && { value, bound } };
    });
  }

  /**
   * The values by node. If one is not a number, this says so and returns null.
   * @returns {Map<number, Claim> | null}
   */
  claims() {
    const entries = this.entries();
    const bad = entries.find(({ claim }) => !claim);
    if (!bad) return new Map(entries.flatMap(({ node, claim }) => (claim ? [[node, claim]] : [])));
    byId('notice').textContent = this.voice.say('quiz.number', { found: bad.input.value, node: this.name(bad.node) });
    bad.input.setAttribute('aria-invalid', 'true');
    bad.input.focus();
    return null;
  }

  cutNodes() {
    return [...this.cuts].sort((a, b) => a - b);
  }

  /** @param {number[]} lit The nodes to point out. */
  draw(lit = []) {
    const { voice, data: { nodes, editions } } = this;
    const [edition, claims] = [editions[voice.index], new Map(this.entries().map(({ node, claim }) => [node, claim]))];
    const shapes = edition.items.map(({ node, place }) => {
      const [is, claim] = [this.cuts.has(node) ? 'cut' : this.isCutOff(node) ? 'unread' : 'waiting', claims.get(node)];
      const value = nodes[node].leaf ?? (claim ? claimText(claim) : '');
      const shape = is !== 'waiting' ? 'unread' : claim ? nodes[node].turn : 'waiting';
      const mark = /** @type {Mark} */ ({ state: { is }, edge: `edge-${is}`, shape, value, notes: [], asides: [], reason: [], lit: lit.includes(node) });
      return itemShapes(place, mark, false);
    });
    const { picture, groups } = figureElement(edition, shapes);
    edition.items.forEach(({ node }, at) => {
      const [group, { leaf }] = [groups[at], nodes[node]];
      if (!group || !at) return;
      const label = voice.say(leaf === null ? 'quiz.prune' : 'quiz.prune.leaf', { node: this.name(node), value: leaf ?? '' });
      group.prepend(edgeTarget(edition, at));
      pressable(group, { role: 'checkbox', 'aria-checked': String(this.isCutOff(node)), 'aria-label': label, 'data-key': `node-${node}` }, () => this.toggle(node));
    });
    keepingFocus(() => showPicture(edition, picture));
    for (const { node, kind, input } of this.fields) kind.disabled = input.disabled = this.isCutOff(node);
    const summary = this.cuts.size ? voice.say('quiz.cuts.some', { nodes: voice.list(this.cutNodes().map((node) => this.name(node))) }) : voice.say('quiz.cuts.none');
    if (byId('cuts').textContent !== summary) byId('cuts').textContent = summary;
  }
}
