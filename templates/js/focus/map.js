// The map as a strip below the figure. It fills in as the search goes, and is a way to move about.

import { byId, onClicks, svg } from '../common/dom.js';
import { abridged, textWidth } from '../common/text.js';
import { isVisited } from '../player/film.js';
import { TILE_ROLES, Tiles, spansBelow } from './tiles.js';

/** @import { Point } from '../common/types.js' */
/** @import { Stepper } from '../player/stepper.js' */
/** @import { Span } from './tiles.js' */

/** The width of a column, in pixels. */
const COLUMN = 2;
/** A move's name is cut to this many characters. */
const LONGEST_MOVE = 14;

/** @param {Span} span */
const middleOf = ({ start, end }) => (start + end) / 2;

/**
 * The pattern of what is pruned. It must undo the scale of the tiles that it fills.
 * @param {Point} cell
 */
function hatching([across, down]) {
  const attributes = {
    id: 'hatching',
    width: 6,
    height: 6,
    patternUnits: 'userSpaceOnUse',
    patternTransform: `scale(${1 / across} ${1 / down}) rotate(45)`,
  };
  return svg(
    'pattern',
    attributes,
    svg('rect', { class: 'pruned', width: 6, height: 6 }),
    svg('path', { class: 'hatch', d: 'M3 0v6' }),
  );
}

export class SearchMap {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    /** The node whose subtree fills the strip. */
    this.top = 0;
    this.tiles = new Tiles(stepper.film, 0);
    /** @type {Point} */
    this.size = [0, 0];
    this.fontSize = 0;
    byId('map').addEventListener('click', (event) => this.chooseAt(event));
    onClicks({
      'map-in': () => this.zoomTo(this.deeper()),
      'map-out': () => this.zoomTo(this.top ? stepper.film.parents[this.top] : undefined),
    });
  }

  /** The nodes below the top that lead to the reader's node. With none, that is the best line. */
  route() {
    const { stepper, top } = this;
    const { film } = stepper;
    const node = stepper.currentNode();
    if (node !== null) return film.lineage(node).slice(film.lineage(top).length);
    const line = [];
    /** @param {number} parent */
    const best = (parent) =>
      film.children(parent).find((child) => film.data.finalMarks[child].edge === 'edge-best');
    for (let next = best(top); next !== undefined; next = best(next)) line.push(next);
    return line;
  }

  /** The node that zooming in leads to, if any. */
  deeper() {
    const { film, spot } = this.stepper;
    const [next] = this.route();
    return next !== undefined && film.stateOf(next, spot.step).mark.isExpanded ? next : undefined;
  }

  /** @param {number | undefined} top */
  zoomTo(top) {
    if (top === undefined) return;
    this.top = top;
    this.stepper.draw();
  }

  /** @returns {Span} */
  topSpan() {
    const { film, spot } = this.stepper;
    const columns = Math.max(Math.floor(this.size[0] / COLUMN), 1);
    return { node: this.top, state: film.stateOf(this.top, spot.step), start: 0, end: columns };
  }

  /** Where the plot starts, below the names of the moves, and the size of its cells. */
  geometry() {
    const top = this.fontSize * 1.35;
    /** @type {Point} */
    const cell = [this.size[0] / this.topSpan().end, (this.size[1] - top) / this.tiles.rows];
    return { top, cell };
  }

  /** Follows the reader out of the subtree, and keeps up with the film and the window. */
  update() {
    const { film, spot } = this.stepper;
    const node = this.stepper.currentNode();
    while (node !== null && !film.isWithin(node, this.top)) this.top = film.parents[this.top];
    const plies = film.overall.mapRows[(film.frame(spot.step).pass ?? 1) - 1];
    const rows = Math.max(plies - (film.lineage(this.top).length - 1), 1);
    if (this.tiles.film !== film || this.tiles.rows !== rows) this.tiles = new Tiles(film, rows);
    const strip = byId('map');
    this.size = [strip.clientWidth, strip.clientHeight];
    this.fontSize = parseFloat(getComputedStyle(strip).fontSize);
  }

  /** Call `update` first. */
  draw() {
    const { film, voice, spot } = this.stepper;
    const [width, height] = this.size;
    // In a hidden frame there is nothing to draw on.
    if (!width) return;
    const { top, cell } = this.geometry();
    const paths = this.tiles.paths(this.topSpan(), 0, spot.step);
    const tiles = TILE_ROLES.map((role) =>
      svg('path', { class: role === 'pruned' ? 'hatched' : role, d: paths[role] }),
    );
    const rules = Array.from(
      { length: cell[1] >= 3.5 ? this.tiles.rows : 0 },
      (_, row) => `M0 ${top + row * cell[1]}h${width}`,
    );
    const caption = this.top
      ? voice.say('page.map.below', { node: film.name(this.top, voice) })
      : voice.say('page.map');
    const picture = svg(
      'svg',
      { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': caption },
      hatching(cell),
      svg(
        'g',
        { transform: `translate(0 ${top}) scale(${cell})`, 'shape-rendering': 'crispEdges' },
        ...tiles,
      ),
      svg('path', { class: 'gap', d: rules.join('') }),
      svg('rect', {
        class: 'frame',
        x: 0.5,
        y: top,
        width: Math.max(width - 1, 0),
        height: Math.max(height - top - 0.5, 0),
      }),
      ...this.moveNames(),
      ...this.dots(),
    );
    byId('map').replaceChildren(picture);
    byId('map-caption').textContent = caption;
    byId('map-in').setAttribute('aria-disabled', String(this.deeper() === undefined));
    byId('map-out').setAttribute('aria-disabled', String(!this.top));
  }

  /** Above the plot, as many as have room, the one on the route first of all. */
  moveNames() {
    const { film, spot } = this.stepper;
    const [chosen] = this.route();
    const { cell } = this.geometry();
    const font = { size: this.fontSize, isBold: true };
    const spans = spansBelow(film, this.topSpan(), spot.step);
    const known = spans.filter(({ state }) => state.mark.status !== 'waiting');
    const names = [];
    /** @type {{x: number, half: number}[]} */
    const taken = [];
    // No more than one name could stand over a column.
    const every = Math.ceil(spans.length / this.topSpan().end);
    const candidates = known.filter((_, nth) => nth % every === 0);
    for (const span of [...known.filter(({ node }) => node === chosen), ...candidates]) {
      const name = abridged(film.nodes[span.node].label ?? film.path(span.node), LONGEST_MOVE);
      const half = textWidth(name, font) / 2;
      const x = Math.min(Math.max(middleOf(span) * cell[0], half), this.size[0] - half);
      if (taken.some((other) => Math.abs(other.x - x) < other.half + half + 4)) continue;
      taken.push({ x, half });
      const role = span.node === chosen ? 'strong' : 'plain';
      const attributes = { x, y: font.size, 'font-size': font.size, 'text-anchor': 'middle' };
      names.push(svg('text', { class: role, ...attributes }, name));
    }
    return names;
  }

  /** A dot on the reader's node, or else on each node of the best line. */
  dots() {
    const { stepper } = this;
    const spans = [this.topSpan()];
    for (const node of this.route()) {
      const below = spansBelow(stepper.film, spans[spans.length - 1], stepper.spot.step);
      spans.push(...below.filter((span) => span.node === node));
    }
    const { top, cell } = this.geometry();
    /** @param {number} row @param {string} role @param {number} r */
    const dot = (row, role, r) =>
      svg('circle', {
        class: role,
        cx: middleOf(spans[row]) * cell[0],
        cy: top + (row + 0.5) * cell[1],
        r,
      });
    if (stepper.currentNode() !== null)
      return [dot(spans.length - 1, 'here', this.fontSize * 0.42)];
    const rowsApart = Math.ceil(7 / cell[1]);
    return spans.flatMap((_, row) => (row && row % rowsApart === 0 ? dot(row, 'route', 3) : []));
  }

  /** @param {MouseEvent} event */
  chooseAt(event) {
    const { film, spot } = this.stepper;
    const { top, cell } = this.geometry();
    const corner = byId('map').getBoundingClientRect();
    const x = (event.clientX - corner.x) / cell[0];
    const y = event.clientY - corner.y - top;
    // A name above the plot stands for its move.
    const row = y < 0 ? 1 : Math.floor(y / cell[1]);
    let span = this.topSpan();
    for (let ply = 0; ply < row; ply++) {
      const below = spansBelow(film, span, spot.step);
      // Nobody can aim at less than a column, so there a move that was searched is meant.
      const isMerged = below.length > span.end - span.start && span.end - span.start < 2;
      const aims = isMerged ? below.filter(({ state }) => isVisited(state.mark)) : below;
      span = aims.find(({ end }) => x < end) ?? aims.at(-1) ?? span;
    }
    this.stepper.choose(span.node);
  }
}
