// Which branch a pointer means. Branches meet at their parent, and a finger covers several there,
// so it is the nearest one that counts.

/** @import { Picture, Point } from '../common/types.js' */

/** How far from a branch a pointer may be, in pixels on the screen. */
const REACH = 14;
/** So near a branch, a neighbour's label does not take the click. */
const TOUCHING = 4;

/** @param {Point} point @param {Point} from @param {Point} to */
function distanceToSegment([x, y], from, to) {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const within = Math.min(Math.max(along, 0), 1);
  return Math.hypot(from[0] + within * dx - x, from[1] + within * dy - y);
}

/**
 * The node at the pointer, or the one that the nearest branch leads to.
 * @param {SVGSVGElement} element @param {Picture} picture @param {MouseEvent} pointer
 */
function nodeAt(element, picture, { clientX, clientY }) {
  const toScreen = element.getScreenCTM() ?? new DOMMatrix();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  let nearest = { node: -1, distance: Infinity };
  for (const { node, place } of picture.items) {
    const edge = place.pastNotes ? [...place.edge, place.pastNotes] : place.edge;
    for (let end = 1; end < edge.length; end++) {
      const distance = distanceToSegment([x, y], edge[end - 1], edge[end]) * toScreen.a;
      if (distance < nearest.distance) nearest = { node, distance };
    }
  }
  const hits = document.elementsFromPoint(clientX, clientY);
  const shape = hits.find((hit) => hit.matches('[data-node] :is(polygon, rect, ellipse)'));
  const label = hits.find((hit) => nearest.distance > TOUCHING && hit.matches('[data-node] text'));
  const group = (shape ?? label)?.closest('[data-node]');
  if (group) return Number(group.getAttribute('data-node'));
  return nearest.distance <= REACH ? nearest.node : -1;
}

/**
 * Calls `choose` with the node that each click or tap in the figure means.
 * @param {SVGSVGElement} element @param {Picture} picture @param {(node: number) => void} choose
 */
export function onBranches(element, picture, choose) {
  /** @param {number} node */
  const groupOf = (node) => element.querySelector(`[data-node="${node}"][role=checkbox]`);
  /** @param {Element | null} group */
  const light = (group) => {
    element.querySelector('.aimed')?.classList.remove('aimed');
    group?.classList.add('aimed');
  };
  let aim = -1;
  element.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') light(groupOf(nodeAt(element, picture, event)));
  });
  element.addEventListener('pointerleave', () => light(null));
  // A browser moves a tap's click to what it takes for the target, but leaves this event be.
  element.addEventListener('pointerdown', (event) => (aim = nodeAt(element, picture, event)));
  /** @param {MouseEvent} event A screen reader's click has no count, and goes to its own node. */
  const onClick = (event) => {
    if (!event.detail) return;
    event.stopPropagation();
    if (groupOf(aim)) choose(aim);
  };
  element.addEventListener('click', onClick, { capture: true });
}
