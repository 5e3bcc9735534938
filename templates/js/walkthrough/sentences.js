// What each of an iteration's steps says, as in src/walkthrough/monte_carlo/sentences.rs.

import { writtenCount } from './replay.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Moment, Selection } from './moment.js' */
/** @import { Templates } from './types.js' */

const MOST_LISTED = 6;
const TERMINAL = 3;

export class Teller {
  /** @param {Moment} moment @param {Templates} names @param {Voice} voice */
  constructor(moment, names, voice) {
    this.moment = moment;
    this.columns = moment.replay.columns;
    this.names = names;
    this.voice = voice;
  }

  /** What stands on the edge into `node`. @param {number} node */
  label(node) {
    return this.names.typed[node]?.[1] ?? this.names.moves[this.columns.moves[node]];
  }

  /** What a sentence calls `node`. @param {number} node */
  name(node) {
    const { typed, movesInWords } = this.names;
    if (typed[node]) return typed[node][0];
    return node ? movesInWords[this.columns.moves[node]] : this.voice.say('name.root');
  }

  sentence() {
    const { moment, voice } = this;
    if (moment.phase === 'select') return voice.paragraph(this.selection());
    if (moment.phase === 'simulate') return voice.paragraph([this.playout(), this.outcome()]);
    if (moment.phase === 'back-up') return voice.paragraph([this.credit(), this.newCounts()]);
    const parent = this.name(moment.selected);
    const child = this.name(moment.leaf);
    if (moment.selected === moment.leaf) return voice.say('mcts.expand.over', { node: child });
    return voice.say('mcts.expand', { parent, child });
  }

  selection() {
    const { moment, voice } = this;
    const [first, ...below] = moment.selections;
    const told = first ? [this.sum(first), ...this.remarks(first)] : [];
    const withValues = below.map((it) =>
      voice.say('name.aside', { name: this.name(it.best.node), aside: it.written(it.best.total) }),
    );
    if (below.length) told.push(voice.say('mcts.select.then', { nodes: this.listed(withValues) }));
    const ending = moment.selected === moment.leaf ? 'over' : 'untried';
    return [...told, voice.say(`mcts.select.${ending}`, { node: this.name(moment.selected) })];
  }

  /** @param {Selection} selection */
  sum(selection) {
    const { replay } = this.moment;
    const { node, average, bonus, total } = selection.best;
    const count = writtenCount(replay.count(node));
    const decimals = selection.decimalsOfSum();
    return this.voice.say('mcts.select', {
      parent: this.name(selection.parent),
      child: this.name(node),
      share: replay.isReversed(node) ? `(1 − ${count})` : count,
      constant: this.columns.constant,
      total: replay.visits[selection.parent],
      visits: replay.visits[node],
      average: selection.written(average, decimals),
      bonus: selection.written(bonus, decimals),
      ucb: selection.written(total, decimals),
    });
  }

  /** @param {Selection} selection */
  remarks(selection) {
    const { best, others } = selection;
    const fairest = others.reduce(
      (one, other) => (other.average > one.average ? other : one),
      best,
    );
    if (fairest === best)
      return others.some(({ total }) => total === best.total)
        ? [this.voice.say('mcts.select.tie')]
        : [];
    const values = { other: this.name(fairest.node), average: selection.written(fairest.average) };
    return [this.voice.say('mcts.select.explores', values)];
  }

  playout() {
    const { columns, names, voice } = this;
    const { leaf, nth } = this.moment;
    if (columns.turns[leaf] === TERMINAL) return voice.say('mcts.playout.none');
    if (names.typed.length)
      return voice.say('mcts.playout.typed', { leaf: this.name(leaf + columns.lastNodes[nth]) });
    const moves = columns.openings[nth].map((place) => names.moves[place]);
    if (columns.lengths[nth] > moves.length) moves.push('…');
    return voice.say('mcts.playout', { moves: voice.list(moves) });
  }

  /** What the playout is worth to MAX, and to MIN. */
  worths() {
    return this.names.players.map((player, side) => {
      const reward = Math.round(this.moment.rewards[side] * 100) / 100;
      return this.voice.say('mcts.worth', { reward, player });
    });
  }

  /** @param {string} key */
  winOrDraw(key) {
    const player = this.names.players[this.moment.winner];
    return player ? this.voice.say(`${key}.win`, { player }) : this.voice.say(`${key}.draw`);
  }

  outcome() {
    if (!this.columns.countsPoints) return this.winOrDraw('mcts.outcome');
    const [max, min] = this.worths();
    return this.voice.say('mcts.outcome.points', { max, min });
  }

  /** In two lines, of which the first may be empty. */
  shortOutcome() {
    return this.columns.countsPoints ? this.worths() : ['', this.winOrDraw('mcts.end')];
  }

  credit() {
    const { countsPoints, wins, draws } = this.columns;
    const { winner } = this.moment;
    const { players } = this.names;
    let kind = wins === 'mover' ? 'mover' : `max.${['max', 'min'][winner]}`;
    if (winner < 0) kind = `draw.${draws}`;
    if (countsPoints) kind = `points.${wins}`;
    return this.voice.say(`mcts.credit.${kind}`, { player: players[winner], max: players[0] });
  }

  newCounts() {
    const { moment, voice } = this;
    const counts = moment.path.map((node) =>
      voice.say('mcts.counted', { node: this.name(node), count: writtenCount(moment.count(node)) }),
    );
    return voice.say('mcts.counts', { counts: this.listed(counts) });
  }

  /** @param {string[]} items */
  listed(items) {
    return this.voice.list(
      items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), '…'] : items,
    );
  }
}
