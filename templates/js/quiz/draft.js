// Keeps unfinished work over a reload. It lasts as long as the tab, so the next person at the
// computer does not see it.

export class Draft {
  /** @param {{texts: {rules: string}[], nodes: unknown[]}} data */
  constructor({ texts, nodes }) {
    // Pages that are opened from files may share one store.
    this.key = `prunetree ${texts[0].rules} ${JSON.stringify(nodes)}`;
    /** @type {Record<string, any>} */
    this.kept = {};
    try {
      this.kept = JSON.parse(sessionStorage.getItem(this.key) ?? '{}');
    } catch {
      // A browser may refuse storage, and the page works without it.
    }
  }

  /** @param {Record<string, unknown>} changes */
  keep(changes) {
    Object.assign(this.kept, changes);
    try {
      sessionStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // As above.
    }
  }
}
