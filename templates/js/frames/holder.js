// An exported page, shown inside the app or a lesson.

import { html } from '../common/dom.js';
import { APP_FRAME } from '../common/host.js';

/** @import { News, Order } from '../common/host.js' */

/** An element that shows one page at a time. It sends `news` for each message from that page. */
export class PageHolder extends EventTarget {
  /** @param {HTMLElement} element @param {() => string} title @param {string} name The frame's. */
  constructor(element, title, name = APP_FRAME) {
    super();
    this.element = element;
    this.title = title;
    this.name = name;
    /** @type {HTMLIFrameElement | null} */
    this.frame = null;
    /** The page's step, or 0 for the finished search. */
    this.step = 0;
    this.isPresenting = false;
    addEventListener('message', ({ source, data }) => {
      if (source && source === this.frame?.contentWindow) this.hear(data);
    });
    element.addEventListener('fullscreenchange', () => {
      if (document.fullscreenElement || !this.isPresenting) return;
      this.tell({ isPresenting: false });
      this.hear({ isPresenting: false });
    });
  }

  /** @param {News} news */
  hear(news) {
    this.step = news.step ?? this.step;
    if (news.isPresenting !== undefined) this.fillScreen(news.isPresenting);
    this.dispatchEvent(new CustomEvent('news', { detail: news }));
    if (news.isDraggedOver) dispatchEvent(new Event('files-over-frame'));
  }

  /** @param {Order} order */
  tell(order) {
    this.frame?.contentWindow?.postMessage(order, '*');
  }

  /**
   * The holder goes full screen, and not the page in it, so that the talk outlasts a new page.
   * @param {boolean} isPresenting
   */
  fillScreen(isPresenting) {
    this.isPresenting = isPresenting;
    // Where full screen is not allowed, it fills the window.
    this.element.classList.toggle('presenting', isPresenting);
    if (isPresenting && !document.fullscreenElement && document.fullscreenEnabled)
      this.element.requestFullscreen().catch(() => {});
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  }

  /**
   * Loads `page` out of sight, and only then takes away the one before, so that nothing flickers.
   * @param {string} page
   * @param {{ step?: () => number, takesFocus?: boolean }} how `step` is asked just before the page
   *   is shown.
   */
  show(page, { step = () => 0, takesFocus = false } = {}) {
    this.element.querySelector('.loading')?.remove();
    const { name } = this;
    const frame = html('iframe', { class: 'loading', name, title: this.title(), srcdoc: page });
    const reveal = () => {
      const hadFocus = this.element.contains(document.activeElement);
      const { isPresenting } = this;
      this.step = step();
      for (const old of [...this.element.children]) if (old !== frame) old.remove();
      frame.classList.remove('loading');
      this.frame = frame;
      if (isPresenting) this.fillScreen(true);
      if (this.step || isPresenting) this.tell({ step: this.step, isPresenting });
      if (takesFocus || hadFocus || isPresenting) frame.focus({ preventScroll: true });
    };
    frame.addEventListener('load', reveal, { once: true });
    this.element.append(frame);
  }

  /**
   * Shows a still figure in place of a page, or nothing.
   * @param {string} svg Rust has escaped every text in it.
   */
  showFigure(svg) {
    this.element.innerHTML = svg;
    this.frame = null;
    this.step = 0;
    // It has no means of ending a talk.
    if (this.isPresenting) this.fillScreen(false);
  }
}
