// The student's answer: cuts made in the figure, and values typed beside it. It knows nothing of
// the key.

import { byId, html, keepingFocus, pressable } from '../common/dom.js';
import { edgeTarget, figureElement, legendItems } from '../common/figure.js';
import { Voice } from '../common/messages.js';
import { SIGNS, pretty, readNumber } from '../common/number.js';
import { itemShapes } from '../common/paint.js';
import { saveDraft } from './draft.js';
import { showPicture } from './stage.js';

/** @import { Bound, Language, Status } from '../common/types.js' */
/** @import { Claim, QuizData } from './types.js' */

/** @type {Record<string, Bound>} */
const TYPED_SIGNS = { '<=': 'upper', '≤': 'upper', '>=': 'lower', '≥': 'lower', '=': 'exact' };

/** @param {Claim} claim */
export const claimText = ({ value, bound }) =>
  (bound === 'exact' ? '=' : SIGNS[bound ?? 'exact']) + pretty(value);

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
    data.nodes.forEach(({ parent }, node) => parent !== null && this.children[parent].push(node));
    this.fields = data.nodes.flatMap(({ leaf }, node) => (leaf === null ? [this.field(node)] : []));
    byId('values').append(
      ...this.fields.map(({ label, kind, input }) => html('div', {}, label, kind, input)),
    );
    const [width, height] = data.pictures[0].size;
    byId('quiz').classList.toggle('wide', width > 1350 && width > 2 * height);
    byId('clear').addEventListener('click', () => {
      this.cuts.clear();
      /** @type {HTMLFormElement} */ (byId('answer')).reset();
      this.edited();
    });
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

  edited() {
    byId('notice').textContent = '';
    for (const { input } of this.fields) input.removeAttribute('aria-invalid');
    saveDraft(this);
    this.changed();
  }

  /** @param {Language} language */
  speak(language) {
    const voice = (this.voice = new Voice(this.data.messages, language));
    const picture = this.data.pictures[voice.index];
    voice.translatePage();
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
      .map(({ node, kind, input }) => {
        const [, sign, rest] =
          /^([<>]=|[≤≥=])?(.*)$/su.exec(
            input.value.replace(/[＜＞＝]/g, (wide) => wide.normalize('NFKC')).trim(),
          ) ?? [];
        const value = readNumber(rest.trim());
        const bound = TYPED_SIGNS[sign] ?? (kind.value || null);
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
    byId('notice').textContent = this.voice.say('quiz.number', {
      found: bad.input.value,
      node: this.name(bad.node),
    });
    bad.input.setAttribute('aria-invalid', 'true');
    bad.input.focus();
    return null;
  }

  /** @param {number} node @returns {Status} */
  statusOf(node) {
    if (this.cuts.has(node)) return 'cut';
    return this.isCutOff(node) ? 'unread' : 'waiting';
  }

  cutNodes() {
    return [...this.cuts].sort((a, b) => a - b);
  }

  /** @param {number[]} lit The nodes to point out. */
  draw(lit = []) {
    const {
      voice,
      data: { nodes, pictures },
    } = this;
    const picture = pictures[voice.index];
    const claims = new Map(this.entries().map(({ node, claim }) => [node, claim]));
    const shapes = picture.items.map(({ node, place }) => {
      const status = this.statusOf(node);
      const claim = claims.get(node);
      const value = nodes[node].leaf ?? (claim ? claimText(claim) : '');
      let roles = { shape: 'waiting', ink: 'plain' };
      if (status !== 'waiting') roles = { shape: 'unread', ink: 'faint' };
      else if (claim) roles = { shape: nodes[node].turn, ink: 'strong' };
      const mark = {
        ...roles,
        status,
        edge: `edge-${status}`,
        value,
        notes: [],
        asides: [],
        reason: [],
        lit: lit.includes(node),
        flow: null,
      };
      return itemShapes(place, mark, false);
    });
    const { element, groups } = figureElement(picture, shapes);
    picture.items.forEach(({ node }, at) => {
      const group = groups[at];
      const { leaf } = nodes[node];
      if (!group || !at) return;
      const label = voice.say(leaf === null ? 'quiz.prune' : 'quiz.prune.leaf', {
        node: this.name(node),
        value: leaf ?? '',
      });
      group.prepend(edgeTarget(picture, at));
      pressable(
        group,
        {
          role: 'checkbox',
          'aria-checked': String(this.isCutOff(node)),
          'aria-label': label,
          'data-key': `node-${node}`,
        },
        () => this.toggle(node),
      );
    });
    keepingFocus(() => showPicture(picture, element));
    for (const { node, kind, input } of this.fields)
      kind.disabled = input.disabled = this.isCutOff(node);
    const summary = this.cuts.size
      ? voice.say('quiz.cuts.some', {
          nodes: voice.list(this.cutNodes().map((node) => this.name(node))),
        })
      : voice.say('quiz.cuts.none');
    if (byId('cuts').textContent !== summary) byId('cuts').textContent = summary;
  }
}
