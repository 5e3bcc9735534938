// The focus view: as much around one node as can be read in the room that there is.

import { abridged, wrapped } from '../common/text.js';
import { isVisited } from '../player/film.js';
import { itemMarks } from '../player/items.js';
import { Arrangement } from './arrange.js';
import { Branches } from './branches.js';
import { NAME_FONT } from './card.js';
import { cropOf } from './crop.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Crop, ItemMark, Picture, Point } from '../common/types.js' */
/** @import { RowItem } from './arrange.js' */
/** @import { Film } from '../player/film.js' */
/** @import { Branch, Budget, Subject } from './branches.js' */
/** @import { Card } from './card.js' */

const MOST_ROWS = 7;
/** How many siblings stand beside the path, and how many moves under an opened node, at most. */
const MOST_SIBLINGS = 3;
const MOST_MOVES = 12;
/** A picture with room to spare is enlarged by no more than this, so that steps look alike. */
const MOST_ENLARGED = 1.3;
/** Names wrap at this width, and are cut to so many characters. */
const NAME_WIDTH = 132;
const LONGEST_NAME = 40;
/** A smaller cell than this has no room for a coordinate that can be read. */
const NAMED_CELL = 17;
/** A label lists no more moves than this. */
const LONGEST_PATH = 8;

/** @param {string[]} moves */
const startAndEnd = (moves) =>
  moves.length > LONGEST_PATH ? [...moves.slice(0, 2), '…', ...moves.slice(-4)] : moves;

/** @param {Crop} crop @param {boolean} hasCoordinates @returns {Pick<Card, 'board' | 'margin'>} */
function boardRoom({ rows, columns }, hasCoordinates) {
  const across = columns.end - columns.start;
  const down = rows.end - rows.start;
  const longest = Math.max(across, down);
  // A board is about 96 pixels long. Rather than have tiny stones, it may grow by a quarter.
  const usual = Math.min(Math.max(96 / longest, Math.min(13, 120 / longest)), 22);
  const cell = hasCoordinates ? Math.max(usual, NAMED_CELL) : usual;
  return { board: [across * cell, down * cell], margin: hasCoordinates ? cell : 0 };
}

export class FocusView {
  /**
   * @param {Film} film @param {Voice} voice @param {number} step @param {Subject} subject
   * @param {boolean} hasCoordinates Whether the top board has them, since no other board does.
   */
  constructor(film, voice, step, subject, hasCoordinates = false) {
    this.hasCoordinates = hasCoordinates;
    this.film = film;
    this.voice = voice;
    this.step = step;
    this.branches = new Branches(film, step, subject);
  }

  /**
   * The view with the most rows, and then the most siblings, that fits `frame` at the `least`
   * scale. If none does, the smallest is shrunk, so that all that is lit is in view.
   * @param {Point} frame @param {number} least
   */
  fitting(frame, least) {
    /** @param {{size: Point}} view */
    const scaleOf = ({ size }) => Math.min(frame[0] / size[0], frame[1] / size[1]);
    /** @param {number} rows @param {number} moves */
    const viewOf = (rows, moves) =>
      this.within({ rows, moves, siblings: Math.min(moves - 1, MOST_SIBLINGS) });

    let rows = Math.min(this.branches.path.length + 1, MOST_ROWS);
    let view = viewOf(rows, 2);
    while (rows > 2 && scaleOf(view) < least) view = viewOf(--rows, 2);
    if (scaleOf(view) < least) view = viewOf(rows, 1);
    const most = this.step < this.film.length ? MOST_SIBLINGS + 2 : MOST_MOVES;
    // Width costs nothing where it is the height that is short.
    const enough = Math.min(least, scaleOf(view));
    for (let moves = 2; moves <= most; moves++) {
      const wider = viewOf(rows, moves);
      if (scaleOf(wider) < enough) break;
      view = wider;
    }

    const scale = Math.min(scaleOf(view), least * MOST_ENLARGED);
    /** @type {Point} */
    const size = [frame[0] / scale, frame[1] / scale];
    const places = view.arrangement.placesIn(size);
    const items = view.items.map((item, at) => ({ ...item, place: places[at] }));
    /** @type {Pick<Picture, 'size' | 'crop' | 'items' | 'levels' | 'horizons'>} */
    const picture = { size, crop: view.crop, items, levels: [], horizons: {} };
    return { picture, marks: view.marks };
  }

  /** @param {Budget} budget */
  within(budget) {
    const { film, voice, step } = this;
    const items = this.itemsOf(this.branches.within(budget));
    const marks = /** @type {ItemMark[]} */ (itemMarks(film, items, voice, step));
    items.forEach(({ node, bundle, isBystander }, at) => {
      const { childCount } = film.nodes[node];
      if (film.overall.isTyped && isBystander && !bundle && childCount)
        marks[at].asides.push(voice.counted('tag.children', childCount));
    });
    // A reason stands under the last of the moves that it cuts.
    marks.forEach((mark, at) => {
      const cut = marks.findLast((it, nth) => items[nth].parent === at && it.status === 'cut');
      if (!cut) return;
      cut.reason = mark.reason;
      mark.reason = [];
    });
    const played = items.filter(({ bundle }, at) => !bundle && isVisited(marks[at]));
    const { kit } = film.data;
    const nodes = played.map(({ node }) => node);
    const crop = kit && cropOf(film, kit, nodes, 1);
    const cards = items.map((_, at) => this.cardOf(items, at, marks[at], crop));
    const arrangement = new Arrangement(items, cards);
    return { items, marks, crop, arrangement, size: arrangement.size() };
  }

  /**
   * The branches level by level.
   * @param {Branch} top @returns {RowItem[]}
   */
  itemsOf(top) {
    /** @type {(Branch & {parent: number | null, level: number})[]} */
    const queue = [{ ...top, parent: null, level: 0 }];
    for (const [at, { children, level }] of queue.entries())
      queue.push(...children.map((child) => ({ ...child, parent: at, level: level + 1 })));
    return queue.map(({ node, parent, level, bundle, children }) => ({
      node,
      parent,
      level,
      bundle: bundle && this.voice.counted(bundle.key, bundle.count),
      isBystander: !children.length,
    }));
  }

  /**
   * @param {RowItem[]} items @param {number} at @param {ItemMark} mark @param {Crop | null} crop
   * @returns {Card}
   */
  cardOf(items, at, mark, crop) {
    const { film } = this;
    const { node, parent, bundle, isBystander, level } = items[at];
    const card = {
      mark,
      isBundle: false,
      isOpenBelow: true,
      isInner: false,
      board: null,
      margin: 0,
    };
    if (bundle) return { ...card, isBundle: true, form: 'pill', label: null, name: [] };
    const label = this.edgeLabel(parent === null ? null : items[parent].node, node);
    // Nothing is known of a game's position until the search gets there.
    if (!film.overall.isTyped && !isVisited(mark)) return { ...card, form: 'box', label, name: [] };
    const isEstimate = mark.shape === 'estimate';
    const isEnd = film.overall.isTyped ? !film.nodes[node].childCount : mark.shape === 'leaf';
    // A step is short of height, and the moves of an opened node are short of width.
    const isInLastRow = level === items[items.length - 1].level;
    return {
      ...card,
      form: isEstimate ? 'pill' : film.nodes[node].form,
      label,
      name: this.nameLines(node).concat(film.nodes[node].estimate ?? []),
      ...(crop && boardRoom(crop, this.hasCoordinates && parent === null)),
      isInner: !isEstimate && !isEnd,
      isOpenBelow: crop ? isInLastRow && this.step === film.length : isBystander,
    };
  }

  /**
   * What stands on the edge from `above` to `node`. The top item tells the moves from the root.
   * @param {number | null} above @param {number} node
   */
  edgeLabel(above, node) {
    const { film, voice } = this;
    const moves = film.lineage(node).slice(film.lineage(above ?? 0).length);
    const { odds } = film.nodes[node];
    if (film.overall.isTyped) {
      if (above === null) return null;
      return moves.length > 1 ? voice.say('tag.levels', { count: moves.length }) : odds;
    }
    const names = moves.map((move) => abridged(film.nodes[move].label ?? '', LONGEST_NAME));
    return odds && moves.length === 1 ? `${names[0]} (${odds})` : startAndEnd(names).join(' ');
  }

  /**
   * Every node of a typed tree is named, since the reader cannot count its siblings.
   * @param {number} node
   */
  nameLines(node) {
    const { film, voice } = this;
    if (!film.overall.isTyped) return [];
    const { label } = film.nodes[node];
    if (label) return wrapped(abridged(label, LONGEST_NAME), NAME_FONT, NAME_WIDTH);
    if (!node) return [voice.say('tag.root')];
    const places = film.path(node).split('.');
    if (places.length <= LONGEST_PATH) return [places.join('.')];
    // Long paths end alike, but not on one level.
    return [`…${places.slice(-3).join('.')}`, voice.say('page.level', { level: places.length })];
  }
}
