// Fitting, zooming and panning the figure, and following the current step.

/** @import { Point } from '../common/types.js' */

/** Labels are readable at this scale, and a small tree is not enlarged past the other. */
const READABLE = 0.75;
const LARGEST = 1.9;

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
    /** Whether the reader has chosen a scale. */
    this.chosen = false;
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
    frame.addEventListener('focusin', ({ target }) => {
      if (!(target instanceof SVGGraphicsElement) || !target.matches(':focus-visible')) return;
      const { x, y, width, height } = target.getBBox();
      this.reveal([x + width / 2, y + height / 2]);
    });
  }

  fitted() {
    return (
      Math.min(
        this.frame.clientWidth / this.size[0],
        this.frame.clientHeight / this.size[1],
        LARGEST,
      ) || 1
    );
  }

  /**
   * Shows a new picture. A tree too wide to read is enlarged around `focus` while stepping.
   * @param {SVGElement} picture @param {Point} size @param {Point | null} focus
   */
  show(picture, size, focus) {
    this.size = size;
    this.frame.replaceChildren(picture);
    if (!this.chosen) this.scale = focus && this.fitted() < 0.5 ? READABLE : null;
    if (focus) this.reveal(focus);
    else this.apply();
  }

  /** @param {Point} point */
  reveal(point) {
    const reach = [this.frame.clientWidth, this.frame.clientHeight].map(
      (length) => (0.32 * length) / (this.scale ?? this.fitted()),
    );
    for (const axis of [0, 1])
      if (Math.abs(point[axis] - this.centre[axis]) > reach[axis]) this.centre[axis] = point[axis];
    this.apply();
  }

  /** @param {number} factor */
  zoom(factor) {
    const scale = Math.min((this.scale ?? this.fitted()) * factor, 5);
    this.scale = scale > this.fitted() ? scale : null;
    this.chosen = true;
    this.apply();
  }

  fit() {
    this.scale = null;
    this.chosen = true;
    this.apply();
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

  apply() {
    const scale = this.scale ?? this.fitted();
    const view = [this.frame.clientWidth / scale, this.frame.clientHeight / scale];
    for (const axis of [0, 1]) {
      const slack = Math.max(this.size[axis] - view[axis], 0) / 2;
      this.centre[axis] = Math.min(
        Math.max(this.centre[axis], this.size[axis] / 2 - slack),
        this.size[axis] / 2 + slack,
      );
    }
    this.frame.classList.toggle('zoomed', this.scale !== null);
    this.frame.firstElementChild?.setAttribute(
      'viewBox',
      [this.centre[0] - view[0] / 2, this.centre[1] - view[1] / 2, ...view].join(' '),
    );
  }
}
