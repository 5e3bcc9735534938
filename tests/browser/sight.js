// Screens that students use, and what can be seen on them.

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true };

/** Whether the top and the bottom of an element are on the screen, and nothing covers them. */
export const isInSight = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const whole = element.closest('svg') ?? element;
      const shows = (level) => whole.contains(document.elementFromPoint(x + width / 2, level));
      return shows(y + 2) && shows(y + height - 2);
    });
