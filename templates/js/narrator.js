// What things are called, and from whose side numbers are shown, as in src/narrate.

import { Voice, grouped } from './messages.js';
import { negated, opponent, pretty } from './number.js';
import { actionAt, isLeaf, mover, pathOf } from './trace.js';

/** @import { Trace, TreeNode, Visit, Edition, Look, Catalogue, Language, Player, Num, Window, Bound } from './types.js' */

/** @param {string} name */
const spoken = (name) => [...name].slice(0, 60).join('');

export class Narrator extends Voice {
  /** @param {Trace} trace @param {{messages: Catalogue[], editions: Edition[], look: Look}} data @param {Language} language */
  constructor(trace, { messages, editions, look }, language) {
    super(messages, language, look.swapNames);
    this.trace = trace;
    this.look = look;
    this.edition = editions[this.index];
    this.firstReturn = trace.steps.findIndex((_, at) => actionAt(trace, at + 1) === 'return') + 1;
    /** @type {Map<string, number>} */
    this.uses = new Map();
    for (const { name } of trace.typed ? trace.nodes : []) if (name) this.uses.set(spoken(name), (this.uses.get(spoken(name)) ?? 0) + 1);
  }

  /**
   * The player from whose side the node's numbers are shown: MAX, except in negamax.
   * @param {TreeNode} node @returns {Player}
   */
  side(node) {
    if (this.trace.rules.algorithm !== 'negamax') return 'max';
    return mover(node) ?? (node.parent ? opponent(this.side(node.parent)) : 'max');
  }

  /** @param {TreeNode} node @param {Num} number */
  seen(node, number) {
    return this.side(node) === 'max' ? number : negated(number);
  }

  /** @param {TreeNode} node @param {Num} number */
  shown(node, number) {
    return pretty(this.seen(node, number));
  }

  /** @param {TreeNode} node @param {Window} window */
  seenWindow(node, window) {
    return this.side(node) === 'max' ? window : { alpha: negated(window.beta), beta: negated(window.alpha) };
  }

  /** @param {TreeNode} node @param {Bound} bound @returns {Bound} */
  seenBound(node, bound) {
    if (this.side(node) === 'max' || bound === 'exact') return bound;
    return bound === 'upper' ? 'lower' : 'upper';
  }

  /** @param {Player} player */
  player(player) {
    return this.edition[player] ?? player.toUpperCase();
  }

  /** @param {Player} player */
  role(player) {
    const name = this.edition[player];
    return name ? this.say('name.aside', { name, aside: player.toUpperCase() }) : player.toUpperCase();
  }

  /** @param {Num} number */
  amount(number) {
    return this.edition.unit ? this.say('amount', { value: pretty(number), unit: this.edition.unit }) : pretty(number);
  }

  /** @param {TreeNode} node @param {string} form @returns {string} */
  node(node, form = '') {
    const path = pathOf(this.trace, node);
    if (this.trace.typed && node.name) {
      const name = spoken(node.name) + (spoken(node.name) === node.name ? '' : '…');
      return node.parent && this.uses.get(spoken(node.name)) !== 1 ? this.say('name.aside', { name, aside: path }) : name;
    }
    if (node.parent?.name && this.isBareLeaf(node)) return this.say(`name.child${form}`, { place: node.parent.children.indexOf(node) + 1, parent: this.node(node.parent) });
    const kind = !node.parent ? 'root' : !this.trace.typed ? 'position' : node.turn === 'terminal' ? 'leaf' : 'node';
    return node.letters ?? this.say(`name.${kind}${form}`, { path });
  }

  /**
   * The node for the middle of a sentence, and for its start.
   * @param {TreeNode} node
   */
  subject(node) {
    return { node: this.node(node), Node: this.node(node, '.capital') };
  }

  /**
   * The move that leads to the node.
   * @param {TreeNode} node
   */
  choice(node) {
    return (this.trace.typed ? null : node.name) ?? this.node(node);
  }

  /**
   * Whether a figure shows nothing of the node but its value.
   * @param {TreeNode} node
   */
  isBareLeaf(node) {
    return this.look.ids === 'none' && Boolean(node.value) && !node.name;
  }

  /** @param {TreeNode[]} nodes */
  choices(nodes) {
    const names = nodes.slice(0, 4).map((node) => this.choice(node));
    return nodes.length > 4 ? this.say('name.more', { names: this.list(names), count: grouped(nodes.length - 4) }) : this.series(names);
  }

  /**
   * What a cutoff skips. A few bare leaves go by their values.
   * @param {TreeNode[]} nodes
   */
  skipped(nodes) {
    if (nodes.length > 4 || !nodes.every((node) => this.isBareLeaf(node))) return this.choices(nodes);
    return this.say('name.values', { values: this.series(nodes.flatMap(({ value }) => (value ? this.say('name.value', { value: pretty(value) }) : []))) });
  }

  /** @param {string[]} names */
  series(names) {
    return names.length > 1 ? this.say('name.and', { names: this.list(names.slice(0, -1)), last: names[names.length - 1] }) : names.join('');
  }

  /**
   * A word on a visit that is not an ordinary one.
   * @param {Visit} visit
   */
  remark(visit) {
    if (visit.ending === 'hit') return this.say('note.hit', { step: visit.storedAt });
    return isLeaf(visit) || visit.purpose === 'ordinary' || !visit.node.parent ? null : this.say(`note.${visit.purpose}`);
  }
}
