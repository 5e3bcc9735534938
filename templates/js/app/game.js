// The screen for playing against the computer.

import { byId, field, html, offerCopy, onClicks } from '../common/dom.js';
import { grouped } from '../common/messages.js';
import { drawCells, valueInWords } from './cells.js';
import { Channel } from './channel.js';
import { PageHolder } from '../frames/holder.js';
import { showCommand, showProblem } from './notice.js';
import { data, languageOption, remember, say, spoken, state, voice } from './state.js';
import { valueTable } from './values.js';

/** @import { Position, Thought } from './cells.js' */

const PLAYOUTS = ['10000', '100', '1000', '100000'];

const playing = new Channel();
const explaining = new Channel();
const reasonsPage = new PageHolder(byId('reasons-page'), () => say('app.stepper'));
/** @type {Position | null} */
let position = null;
/**
 * The last search, and the moves that led to its position.
 * @type {(Thought & { after: string[] }) | null}
 */
let thought = null;
/** Whether the board is behind the moves, or the computer is still to move. */
let waiting = true;

const played = () => state.moves.split(' ').filter(Boolean);
/** @param {string[]} moves */
const isComputers = (moves) => moves.length % 2 === (state.first === 'computer' ? 0 : 1);

/**
 * @param {Channel} channel @param {string} ask @param {string[]} moves @param {string[][]} search
 * @param {string} [move] The move to explain.
 */
function askGame(channel, ask, moves, search = opponentOptions(), move) {
  return channel.ask('play', {
    game: state.game,
    ask,
    moves,
    move,
    options: [...gameOptions(), ...search],
  });
}

/**
 * The depth of each of the computer's moves: `4`, or `1-4` if it deepened, or `m1000` for so many
 * Monte Carlo iterations. It is empty where that is not known.
 */
const searchedDepths = () => state.searched.split(',');
/** @param {Thought} found */
function depthOf({ iterations, counts, depth }) {
  return iterations ? `m${iterations}` : (counts.passes > 1 ? '1-' : '') + (depth ?? 'all');
}

/** @param {string} iterations */
const sampling = (iterations) => [
  ['algorithm', 'mcts'],
  ['iterations', iterations],
];

function opponentOptions() {
  if (state.opponent === 'mcts') return sampling(field('playouts').value);
  return state.plies ? [['depth', field('depth').value]] : [];
}

/** The options of a search that went to `depth`. @param {string | undefined} depth */
function optionsAtDepth(depth) {
  if (!depth) return opponentOptions();
  if (depth.startsWith('m')) return sampling(depth.slice(1));
  return [
    ['depth', depth.replace('1-', '')],
    ...(depth.startsWith('1-') ? [['deepen', 'yes']] : []),
  ];
}

const gameOptions = () => [
  ...(state.first === 'computer' ? [['first', 'computer']] : []),
  ...(state.board ? [['size', field('size').value]] : []),
  ...languageOption(),
  ['seed', String(Number(state.seed) >>> 0)],
];

/** @param {string} ask @param {string[]} moves */
async function consult(ask, moves) {
  const answer = await askGame(playing, ask, moves);
  if (answer) showProblem(byId('play-problem'), answer.error);
  if (answer?.command) showCommand('play-command', answer.command);
  return answer?.error ? null : answer;
}

/** Fetches the board, and lets the computer move if it is its turn. */
async function advance() {
  waiting = true;
  const moves = played();
  const board = await consult('board', moves);
  if (!board) return;
  position = board;
  waiting = board.score === null && isComputers(moves);
  showPosition();
  const found = waiting && (await consult('think', moves));
  if (!found) return;
  thought = { ...found, after: moves };
  const earlier = Array.from(
    { length: Math.floor(moves.length / 2) },
    (_, at) => searchedDepths()[at] ?? '',
  );
  remember({
    moves: [...moves, found.choice].join(' '),
    searched: [...earlier, depthOf(found)].join(),
  });
  await advance();
}

/** @param {string[]} moves */
function goTo(moves) {
  // The search behind the computer's last move can still be asked about once the game is won.
  if (moves.length <= played().length || (thought && !isComputers(thought.after))) thought = null;
  remember({ moves: moves.join(' ') });
  advance();
}

function status() {
  if (!position) return '';
  const moves = played();
  const hinted =
    thought?.after.length === moves.length &&
    !isComputers(moves) &&
    thought.candidates.find(({ name }) => name === thought?.choice);
  const before = hinted
    ? [say('play.hint', { move: hinted.name, value: valueInWords(hinted) })]
    : moves.length && !isComputers(moves)
      ? [say('play.computer', { move: moves[moves.length - 1] })]
      : [];
  if (position.score === null)
    return waiting
      ? say('app.thinking')
      : voice().paragraph([...before, say('app.yours', { side: spoken(position.sides[0]) })]);
  return voice().paragraph([
    ...before,
    say(position.score === 0 ? 'play.drawn' : isComputers(moves) ? 'play.won' : 'play.lost'),
  ]);
}

function showPosition() {
  if (!position) return;
  const moves = played();
  const current = thought && moves.length - thought.after.length <= 1 ? thought : null;
  byId('board').className = `${state.game}${waiting ? ' waiting' : ''}`;
  drawCells(position, current, (move) => waiting || goTo([...played(), move]));
  byId('status').textContent = status();
  byId('story').textContent = spoken(state.opponent === 'mcts' ? position.rules : position.story);
  byId('thought').replaceChildren(
    ...(thought && !waiting ? valueTable(thought, isComputers(thought.after)) : []),
  );
  const able = {
    why: !waiting && lastComputerMove() >= 0,
    hint: !waiting && position.score === null,
    undo: undone() !== null,
  };
  byId('why-hint').hidden = !current || isComputers(current.after);
  // A disabled button would lose the keyboard's focus.
  for (const [id, on] of Object.entries(able)) byId(id).setAttribute('aria-disabled', String(!on));
}

const lastComputerMove = () => played().length - (isComputers(played()) ? 2 : 1);

/** The moves before the reader's last one, if there was one. */
function undone() {
  const kept = played().length - (isComputers(played()) ? 1 : 2);
  return kept < 0 ? null : played().slice(0, kept);
}

async function hint() {
  const after = played();
  byId('status').textContent = say('app.thinking');
  const found = await consult('think', after);
  if (!found) return;
  thought = { ...found, after };
  showPosition();
}

function explainMove() {
  const at = lastComputerMove();
  explain(played().slice(0, at), played()[at], searchedDepths()[Math.floor(at / 2)]);
}

function explainHint() {
  if (thought) explain(thought.after, thought.choice, depthOf(thought));
}

/**
 * Shows the search that chose `move` after the moves `after`.
 * @param {string[]} after @param {string} move @param {string | undefined} depth
 */
async function explain(after, move, depth) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('reasons'));
  const note = byId('reasons-note');
  byId('reasons-heading').textContent = say('app.reasons', { move });
  reasonsPage.showFigure('');
  note.textContent = say('app.working');
  dialog.showModal();
  const more = [...optionsAtDepth(depth), ...(state.theme ? [['theme', state.theme]] : [])];
  const answer = await askGame(explaining, 'why', after, more, move);
  if (!answer) return dialog.close();
  if (answer.error) return showProblem(note, answer.error);
  note.textContent = voice().paragraph(
    [
      answer.tied > 1 ? say('app.tied', { count: answer.tied }) : '',
      answer.recorded ? say('play.smaller', { depth: answer.recorded }) : '',
    ].filter(Boolean),
  );
  reasonsPage.show(answer.page, { takesFocus: true });
}

/**
 * @param {string} id
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => string} caption
 */
function offer(id, values, chosen, caption) {
  const sorted =
    id === 'game' ? values : values.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  byId(id).replaceChildren(...sorted.map((value) => html('option', { value }, caption(value))));
  field(id).value = values.includes(chosen) ? chosen : values[0];
}

/** Makes the screen agree with the state. */
export function showGame() {
  const {
    name: game,
    boards,
    depths,
  } = data.games.find(({ name }) => name === state.game) ?? data.games[0];
  if (game !== state.game) remember({ game, moves: '' });
  if (!state.seed) remember({ seed: newSeed() });
  if (thought && !state.moves.startsWith(thought.after.join(' '))) thought = null;
  offer(
    'game',
    data.games.map(({ name }) => name),
    game,
    (offered) => spoken(data.builtins.find(({ name }) => name === offered)?.title ?? []),
  );
  offer('size', boards, state.board, (size) => size.replace('x', ' × '));
  offer('depth', depths, state.plies, (depth) => (depth === 'all' ? say('app.depth.all') : depth));
  offer('playouts', PLAYOUTS, state.playouts, (count) => grouped(Number(count)));
  const isSampling = state.opponent === 'mcts';
  field('opponent').value = isSampling ? 'mcts' : '';
  byId('of-depth').hidden = isSampling;
  byId('of-playouts').hidden = !isSampling;
  field('size').disabled = boards.length === 1;
  field('first').value = state.first === 'computer' ? 'computer' : 'human';
  advance();
}

const newSeed = () => String(Math.floor(Math.random() * 1e4));

/** @param {Record<string, string>} changes */
function newGame(changes) {
  thought = null;
  remember({ ...changes, moves: '', searched: '', seed: newSeed() });
  showGame();
}

export function startGame() {
  reasonsPage.addEventListener('news', (event) => {
    if (/** @type {CustomEvent} */ (event).detail.escapes) byId('close').click();
  });
  byId('game').addEventListener('change', () =>
    newGame({ game: field('game').value, board: '', plies: '' }),
  );
  byId('size').addEventListener('change', () => newGame({ board: field('size').value }));
  byId('first').addEventListener('change', () => newGame({ first: field('first').value }));
  for (const [id, name] of Object.entries({
    depth: 'plies',
    opponent: 'opponent',
    playouts: 'playouts',
  })) {
    byId(id).addEventListener('change', () => {
      thought = null;
      remember({ [name]: field(id).value });
      showGame();
    });
  }
  byId('reasons').addEventListener('close', () => explaining.cancel());
  /** @param {string} id @param {() => void} action */
  const ifAble = (id, action) => () =>
    byId(id).getAttribute('aria-disabled') === 'false' && action();
  onClicks({
    why: ifAble('why', explainMove),
    'why-hint': explainHint,
    hint: ifAble('hint', hint),
    undo: ifAble('undo', () => goTo(undone() ?? played())),
    'play-copy': () => offerCopy(byId('play-command').textContent ?? '', byId('play-command')),
    again: () => newGame({}),
    close: () => /** @type {HTMLDialogElement} */ (byId('reasons')).close(),
  });
}
