// One step of a Monte Carlo tree search, made from the record and a template.

import { boardElement, wholeBoard } from '../common/board.js';
import { svg } from '../common/dom.js';
import { grouped } from '../common/messages.js';
import { setLine } from '../common/paint.js';
import { shapeElement } from '../common/shapes.js';
import { Marker, nodesIn } from './marks.js';
import { Moment } from './moment.js';
import { Teller } from './sentences.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Point } from '../common/types.js' */
/** @import { Replay } from './replay.js' */
/** @import { Template, Templates, WalkFrame } from './types.js' */

/**
 * The trail from `start` to the playout's final board, as in src/figure/diagram/playout.rs.
 * @param {Point} start @param {NonNullable<Template['playout']>} place @param {Teller} teller
 */
function playoutElement(start, { end, board, length, outcome }, teller) {
  const { moment, columns, voice } = teller;
  const moves = columns.lengths[moment.nth];
  const shapes = [
    shapeElement({ is: 'path', points: [start, [start[0], end[1]], end], role: 'edge-playout' }),
    shapeElement(setLine(length, 0, moves ? voice.counted('mcts.moves', moves) : '', 'faint')),
    ...teller
      .shortOutcome()
      .map((line, nth) => shapeElement(setLine(outcome, nth, line, 'strong'))),
  ];
  const { kit, lastBoards } = columns;
  const last = kit && moment.replay.board(lastBoards[moment.nth]);
  return svg('g', {}, ...shapes, last && boardElement(last, kit, wholeBoard(kit), board, false));
}

/**
 * @param {Replay} replay @param {Templates} templates @param {Voice} voice @param {number} step
 * @returns {WalkFrame}
 */
export function madeFrame(replay, templates, voice, step) {
  const moment = new Moment(replay, step);
  const teller = new Teller(moment, templates, voice);
  const template = templates.stages.find(({ until }) => moment.nth < until) ?? templates.stages[0];
  const { items, crop, playout } = template;
  const { kit, boards } = replay.columns;
  const marker = new Marker(template, teller);
  const nodes = nodesIn(template, moment);
  const groups = items.map((slot, at) => {
    const node = nodes[at];
    const shapes = marker.shapes(slot, node) ?? [];
    const group = svg('g', {}, ...shapes.map(shapeElement));
    const { board, coordinates } = slot.place;
    if (node !== null && shapes.length && board && kit && crop) {
      const made = boardElement(replay.board(boards[node]), kit, crop, board, coordinates);
      // The badge is fixed to the board, and lies over its rim.
      group.querySelector('rect:not(.halo)')?.before(made);
    }
    return group;
  });
  const start = items[nodes.indexOf(moment.leaf)]?.exit;
  const trail = playout && marker.isPlayed ? [playoutElement(start, playout, teller)] : [];
  const lit = items.filter((_, at) => nodes[at] !== null && marker.isLit(nodes[at]));
  const phase = voice.say(`mcts.phase.${moment.phase}`);
  return {
    size: template.size,
    // Children first, so that a parent's shape covers the ends of its edges.
    elements: [...trail, ...groups.reverse(), ...template.levels.map(shapeElement)],
    lit: lit.map(({ place }) => place.shape),
    action: voice.say('mcts.action', { number: grouped(moment.nth + 1), phase }),
    sentence: teller.sentence(),
    tag: moment.phase,
    omission: template.moves === null ? null : voice.say('mcts.caption.excerpt'),
  };
}
