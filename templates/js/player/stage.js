// The main picture: the overview that Rust has placed, or the focus view with the map below it.

import { boardElement } from '../common/board.js';
import { byId, isShown, onClicks, pressable } from '../common/dom.js';
import { edgeTarget, figureElement, legendItems } from '../common/figure.js';
import { itemShapes } from '../common/paint.js';
import { shapeElement } from '../common/shapes.js';
import { SearchMap } from '../focus/map.js';
import { FocusView } from '../focus/view.js';
import { pointedAt, subjectOf } from './attention.js';
import { offerMore } from './compact.js';
import { isVisited } from './film.js';
import { itemMarks } from './items.js';
import { drawLargeBoard } from './largeboard.js';
import { isPresenting } from './present.js';
import { LARGEST_OVERVIEW, USUAL_LABEL, readableScale, shareOutSpace } from './space.js';
import { Viewport } from './viewport.js';

/** @import { ItemMark, Picture, PlacedItem } from '../common/types.js' */
/** @import { Stepper } from './stepper.js' */

export class Stage {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    this.viewport = new Viewport(byId('figure'));
    this.map = new SearchMap(stepper);
    /** @type {boolean | null} Whether the reader wants the overview, if they have said. */
    this.wantsOverview = null;
    this.showsOverview = true;
    this.space = { overview: stepper.picture(), isLegible: true };
    /** What `space` was worked out for. */
    this.measuredFor = '';
    offerMore(() => stepper.draw());
    onClicks({
      overview: () => {
        this.wantsOverview = !this.showsOverview;
        this.viewport.fit();
        stepper.go({ ...stepper.spot, opened: undefined });
      },
    });
    addEventListener('resize', () => stepper.draw());
  }

  showsEveryNode() {
    return this.showsOverview && this.stepper.data.coverage === 'whole';
  }

  writeLegends() {
    const { data, voice } = this.stepper;
    byId('legend').replaceChildren(...legendItems(this.stepper.picture().legend));
    byId('map-legend').replaceChildren(...legendItems(data.texts[voice.index].mapLegend));
  }

  /** Decides which picture is shown, and shows or hides what goes with it. */
  arrange() {
    const { stepper } = this;
    const { data, film, spot } = stepper;
    this.measure();
    // Only an overview of every node can follow the steps.
    const hasOverview = data.coverage === 'whole' || stepper.isReport();
    byId('board').hidden = !film.data.kit || stepper.currentNode() === null;
    const isAskedFor = data.coverage === 'part' || data.insistsOnOverview;
    const isWanted = this.wantsOverview ?? (isAskedFor || this.space.isLegible);
    this.showsOverview = hasOverview && isWanted && !spot.opened;
    byId('overview').hidden = !hasOverview;
    byId('overview').setAttribute('aria-pressed', String(this.showsOverview));
    byId('strip').hidden = this.showsEveryNode();
  }

  /** Measuring lays the page out, so it is done only when the answer may have changed. */
  measure() {
    const showsMore = byId('show-more').ariaExpanded;
    const { language } = this.stepper.voice;
    const occasion = [innerWidth, innerHeight, isPresenting(), showsMore, language].join();
    if (occasion !== this.measuredFor) this.space = shareOutSpace(this.stepper);
    this.measuredFor = occasion;
  }

  /** @returns {{picture: Picture, marks: (ItemMark | null)[]}} */
  view() {
    const { film, voice, spot, data } = this.stepper;
    const { overview } = this.space;
    if (this.showsOverview)
      return { picture: overview, marks: itemMarks(film, overview.items, voice, spot.step) };
    const least = readableScale() * (data.fontSize / USUAL_LABEL);
    const focus = new FocusView(film, voice, spot.step, subjectOf(this.stepper), !isShown('board'));
    const { picture, marks } = focus.fitting(this.viewport.room(), least);
    return { picture: { ...overview, ...picture }, marks };
  }

  draw() {
    const { film, voice, spot } = this.stepper;
    const hasMap = isShown('strip');
    // All is measured before anything is written, or the browser would lay the page out again.
    if (hasMap) this.map.update();
    const { picture, marks } = this.view();
    const others = pointedAt(this.stepper);
    // A question is about another node than its step is.
    const lit = picture.items.map(
      ({ node, bundle }, at) =>
        (marks[at]?.lit && !spot.pause) || (!bundle && others.includes(node)),
    );
    const shapes = marks.map(
      (mark, at) =>
        mark &&
        itemShapes(picture.items[at].place, { ...mark, lit: lit[at] }, film.overall.skipsFirst),
    );
    const { element, groups } = figureElement(picture, shapes);
    const { depth } = film.horizonAt(spot.step);
    if (depth !== null) element.append(...(picture.horizons[depth] ?? []).map(shapeElement));
    picture.items.forEach((item, at) => {
      const group = groups[at];
      const mark = marks[at];
      if (!group || !mark) return;
      this.addBoard(group, picture, item, mark);
      if (mark.status === 'cut') group.prepend(edgeTarget(picture, at));
      if (!['waiting', 'beyond'].includes(mark.status)) this.offer(group, item, mark);
    });
    const litPlaces = picture.items.filter((_, at) => lit[at]).map(({ place }) => place);
    const inView = litPlaces.flatMap(({ shape, board }) => (board ? [shape, board] : shape));
    const largest = this.showsOverview ? LARGEST_OVERVIEW * readableScale() : Infinity;
    this.viewport.show(element, picture.size, largest, inView);
    if (hasMap) this.map.draw();
    const current = this.stepper.currentNode();
    const played = picture.items.flatMap(({ node, bundle }, at) =>
      !bundle && marks[at] && isVisited(marks[at]) ? node : [],
    );
    if (current !== null) drawLargeBoard(film, voice, current, played);
  }

  /** @param {SVGElement} group @param {Picture} picture @param {PlacedItem} item @param {ItemMark} mark */
  addBoard(group, { crop }, { node, place }, mark) {
    const { film } = this.stepper;
    const board = place.board && film.board(node);
    if (!board || !place.board || !film.data.kit || !crop) return;
    const made = boardElement(board, film.data.kit, crop, place.board, place.coordinates);
    // The badge is fixed to the board, and lies over its rim.
    group.querySelector(`.${mark.shape}`)?.before(made);
  }

  /**
   * Lets the reader choose an item.
   * @param {SVGElement} group @param {PlacedItem} item @param {ItemMark} mark
   */
  offer(group, { node, bundle, place }, mark) {
    const { stepper } = this;
    const { film, voice } = stepper;
    const opens = stepper.isReport() && !this.showsEveryNode();
    const keyOfVisited = opens ? 'page.open' : 'page.visit';
    const label = voice.say(isVisited(mark) ? keyOfVisited : 'page.ask', {
      node: bundle
        ? voice.say('page.bundle', { node: film.name(film.parents[node], voice) })
        : film.name(node, voice),
      value: mark.value || '?',
    });
    // The browser's own ring would go round the labels too, and across those of the neighbours.
    const rings = [{ form: place.form, rect: place.shape }];
    if (place.board) rings.push({ form: 'box', rect: place.board });
    const halos = group.querySelectorAll('.halo');
    const ring = rings.map((outline) => shapeElement({ is: 'outline', ...outline, role: 'ring' }));
    if (halos.length) halos[halos.length - 1].after(...ring);
    else group.prepend(...ring);
    const key = `${bundle ? 'bundle' : 'node'}-${node}`;
    pressable(group, { 'aria-label': label, 'data-key': key }, () => {
      if (bundle && opens && isVisited(mark))
        stepper.open({ node: film.parents[node], from: node });
      else stepper.choose(node);
    });
  }
}
