// Fitting, zooming and panning the figure, and following the current step.

import { onClicks } from '../common/dom.js';

/** @import { Point, Rect } from '../common/types.js' */

/** What is brought into view lies within this share of the frame's size from its middle. */
const REACH = 0.42;

export class Viewport {
  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    /** @type {Point} */
    this.size = [1, 1];
    /** @type {Point} */
    this.centre = [0, 0];
    /** @type {number | null} Null while the figure is fitted. */
    this.scale = null;
    /** The largest scale at which it is fitted. */
    this.largest = 1;
    new ResizeObserver(() => this.apply()).observe(frame);
    frame.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY / 300));
      },
      { passive: false },
    );
    frame.addEventListener('pointerdown', (event) => this.drag(event));
    // WebKit would select the text that a drag passes over.
    frame.addEventListener('selectstart', (event) => event.preventDefault());
    // A redraw gives the focus back too, and must not pan away from what it has lit.
    frame.addEventListener('keyup', ({ key, target }) => {
      if (key !== 'Tab' || !(target instanceof SVGGraphicsElement)) return;
      const { x, y, width, height } = target.getBBox();
      this.reveal([{ centre: [x + width / 2, y + height / 2], size: [width, height] }]);
    });
  }

  /** Makes the page's buttons zoom it, and has all of it printed. */
  offerZoom() {
    onClicks({
      'zoom-in': () => this.zoom(1.3),
      'zoom-out': () => this.zoom(1 / 1.3),
      fit: () => this.fit(),
    });
    addEventListener('beforeprint', () => this.showAll());
    addEventListener('afterprint', () => this.apply());
  }

  /** @returns {Point} */
  room() {
    // A frame that is not on the screen yet has no size.
    return [this.frame.clientWidth || 1, this.frame.clientHeight || 1];
  }

  fitted() {
    const [width, height] = this.room();
    return Math.min(width / this.size[0], height / this.size[1], this.largest);
  }

  /**
   * Shows a new picture, with all that is `lit` in view.
   * @param {SVGElement} picture @param {Point} size @param {number} largest @param {Rect[]} lit
   */
  show(picture, size, largest, lit) {
    this.size = size;
    this.largest = largest;
    this.reveal(lit, picture);
    this.frame.replaceChildren(picture);
  }

  /**
   * Pans to `rects`, and zooms out if they lie too far apart.
   * @param {Rect[]} rects @param {Element | null} [picture]
   */
  reveal(rects, picture) {
    const room = this.room();
    const spans = [0, 1].map((axis) => {
      const places = rects.flatMap(({ centre, size }) =>
        [-0.5, 0.5].map((side) => centre[axis] + side * size[axis]),
      );
      return { low: Math.min(...places), high: Math.max(...places), reach: REACH * room[axis] };
    });
    if (this.scale && rects.length) {
      const most = spans.map(({ low, high, reach }) => (2 * reach) / (high - low));
      const scale = Math.min(this.scale, ...most);
      this.scale = scale > this.fitted() ? scale : null;
      spans.forEach(({ low, high, reach }, axis) => {
        const farthest = Math.max(this.centre[axis] - low, high - this.centre[axis]);
        if (farthest * scale > reach) this.centre[axis] = (low + high) / 2;
      });
    }
    this.apply(picture);
  }

  /** @param {number} factor */
  zoom(factor) {
    const scale = Math.min((this.scale ?? this.fitted()) * factor, 5);
    this.scale = scale > this.fitted() ? scale : null;
    this.apply();
  }

  fit() {
    this.scale = null;
    this.apply();
  }

  /** For a printer, which has no frame to fit. */
  showAll() {
    this.frame.firstElementChild?.setAttribute('viewBox', `0 0 ${this.size.join(' ')}`);
  }

  /** @param {PointerEvent} start */
  drag(start) {
    const { scale } = this;
    const [x, y] = this.centre;
    const ended = new AbortController();
    if (!scale || start.button) return;
    this.frame.addEventListener(
      'pointermove',
      (event) => {
        const dx = event.clientX - start.clientX;
        const dy = event.clientY - start.clientY;
        if (Math.hypot(dx, dy) < 4) return;
        // Once the frame has the pointer, letting go is no longer a click on a node.
        this.frame.setPointerCapture(event.pointerId);
        this.centre = [x - dx / scale, y - dy / scale];
        this.apply();
      },
      { signal: ended.signal },
    );
    for (const name of ['pointerup', 'pointercancel'])
      addEventListener(name, () => ended.abort(), { signal: ended.signal });
  }

  apply(picture = this.frame.firstElementChild) {
    const scale = this.scale ?? this.fitted();
    const view = this.room().map((length) => length / scale);
    for (const axis of [0, 1]) {
      const slack = Math.max(this.size[axis] - view[axis], 0) / 2;
      this.centre[axis] = Math.min(
        Math.max(this.centre[axis], this.size[axis] / 2 - slack),
        this.size[axis] / 2 + slack,
      );
    }
    this.frame.classList.toggle('zoomed', this.scale !== null);
    picture?.setAttribute(
      'viewBox',
      [this.centre[0] - view[0] / 2, this.centre[1] - view[1] / 2, ...view].join(' '),
    );
  }
}
