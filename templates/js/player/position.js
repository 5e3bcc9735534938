// A position that the reader types: the moves from the root, or a typed tree's path or name.

import { byId, field } from '../common/dom.js';
import { isVisited } from './film.js';

/** @import { Film } from './film.js' */
/** @import { Stepper } from './stepper.js' */

/** A hint lists no more moves than this. */
const LISTED_MOVES = 12;
const SEPARATORS = /[\s,.;、。]/g;
const LEADING_SEPARATORS = /^[\s,.;、。]+/;

/** @param {string} text */
const plainly = (text) => text.normalize('NFKC').toLowerCase().trim();

/**
 * What is typed for the move that leads to `node`.
 * @param {Film} film @param {number} node
 */
const moveTo = (film, node) =>
  film.overall.isTyped ? String(film.place(node) + 1) : (film.nodes[node].label ?? '');

/**
 * The child of `node` whose move `text` starts with. A game's moves may be written without spaces,
 * so the longest that fits is meant.
 * @param {Film} film @param {number} node @param {string} text
 */
function firstMove(film, node, text) {
  const number = /^\d*/.exec(text)?.[0];
  const moves = film.children(node).map((child) => ({ child, move: plainly(moveTo(film, child)) }));
  const fitting = moves.filter(({ move }) =>
    film.overall.isTyped ? move === number : move && text.startsWith(move),
  );
  return fitting.sort((a, b) => b.move.length - a.move.length).at(0);
}

/**
 * The node that `path` leads to, and the rest of it if it goes where the search has no move.
 * @param {Film} film @param {string} path
 */
export function followPath(film, path) {
  let node = 0;
  let rest = plainly(path).replace(LEADING_SEPARATORS, '');
  for (let next = firstMove(film, node, rest); next; next = firstMove(film, node, rest)) {
    node = next.child;
    rest = rest.slice(next.move.length).replace(LEADING_SEPARATORS, '');
  }
  return { node, rest };
}

/**
 * The nodes of a typed tree that are called `name`.
 * @param {Film} film @param {string} name
 */
function nodesCalled(film, name) {
  if (!film.overall.isTyped) return [];
  return film.nodes.flatMap(({ label }, node) => (label && plainly(label) === name ? node : []));
}

/**
 * The node that the reader means, and what is wrong with what they `typed`. There may be both.
 * @param {Stepper} stepper @param {string} typed @returns {{node?: number, fault?: string}}
 */
function meant(stepper, typed) {
  const { data, voice } = stepper;
  const fromRoot = meantFromRoot(stepper, typed);
  if (!fromRoot.fault || !data.opening) return fromRoot;
  const [all, opening] = [typed, data.opening].map((text) => plainly(text).replace(SEPARATORS, ''));
  if (all.startsWith(opening)) return meantFromRoot(stepper, all.slice(opening.length));
  const note = voice.say('page.position.opening', { opening: data.opening });
  return { ...fromRoot, fault: voice.paragraph([fromRoot.fault, note]) };
}

/**
 * The same, if what is `typed` does not begin with the moves that led to the root.
 * @param {Stepper} stepper @param {string} typed @returns {{node?: number, fault?: string}}
 */
function meantFromRoot({ film, voice }, typed) {
  // A name that looks like a path needs its quotes, as it does in a command.
  const name = typed.replace(/^["'“‘](.*)["'”’]$/, '$1');
  const { node, rest } = followPath(film, typed);
  if (!rest) return { node };
  const called = nodesCalled(film, plainly(name));
  if (called.length === 1) return { node: called[0] };
  if (called.length) {
    const paths = voice.list(called.slice(0, LISTED_MOVES).map((it) => film.path(it)));
    return { fault: voice.say('page.position.several', { name, paths }) };
  }
  const values = { node: film.name(node, voice), rest };
  // A game has no record of what lies under a move that was cut, so that cut is all there is to see.
  if (!film.overall.isTyped && !isVisited(film.data.finalMarks[node]))
    return { node, fault: voice.say('page.position.cut', values) };
  const children = film.children(node);
  if (!children.length) return { fault: voice.say('page.position.end', values) };
  const moves = children.slice(0, LISTED_MOVES).map((child) => moveTo(film, child));
  if (children.length > LISTED_MOVES) moves.push('…');
  return { fault: voice.say('page.position.unknown', { ...values, moves: voice.list(moves) }) };
}

/** @param {Stepper} stepper */
export function offerPositions(stepper) {
  const box = field('position');
  /** @param {string} text */
  const complain = (text) => {
    byId('position-fault').textContent = text;
    box.setAttribute('aria-invalid', String(Boolean(text)));
  };
  box.addEventListener('input', () => complain(''));
  box.addEventListener('keydown', ({ key, isComposing }) => {
    if (key !== 'Enter' || isComposing) return;
    const { node, fault = '' } = meant(stepper, box.value.trim());
    if (node !== undefined) {
      byId('figure').focus({ preventScroll: true });
      stepper.choose(node);
    }
    complain(fault);
  });
  stepper.addEventListener('moved', () => {
    // A phone's keyboard resizes the window, which draws the page again.
    if (document.activeElement === box) return;
    box.value = stepper.film.path(stepper.currentNode() ?? 0);
    complain('');
  });
  stepper.addEventListener('spoke', () => {
    const { film, voice } = stepper;
    const example = film.path(film.nodeAt(Math.min(3, film.length)));
    box.placeholder = voice.say('page.position.example', { example });
  });
}
