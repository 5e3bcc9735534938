// The screen for drawing a tree: its pickers, its figure and its downloads.

import { button, byId, download, field, html, offerCopy, onClicks } from '../common/dom.js';
import { fileText, goToPlace, mirror, randomTree, replaceText } from './editor.js';
import { showPage } from './frame.js';
import { Channel, showCommand, showProblem } from './server.js';
import { sheetWords, showSheets, startSheets } from './sheets.js';
import { aside, data, remember, say, spoken, state } from './state.js';

/** @import { Followed, Problem } from './server.js' */

/**
 * The server's limit is lower, and has its own message. This one keeps a wrong file from stalling
 * the page.
 */
const LARGEST_FILE = 1e6;
const GAME_OPTIONS = ['position', 'depth', 'size', 'win', 'eval', 'symmetry'];
/** `horizon` is a tree's `--depth`. It is kept apart, so that a game's cannot spoil a tree. */
const TREE_OPTIONS = ['horizon', 'scores', 'set', 'leaf'];

const drawing = new Channel();
const fetching = new Channel();
const controls = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll('[data-option]'),
]);
let typingTimer = 0;
let shownPage = '';
/** @type {string | null} */
let followedText = null;

/** The controls as command-line words. */
function optionWords() {
  const words = controls.flatMap(({ type, dataset: { option = '' } }) => {
    const value = state[option]?.trim();
    const unsuited = state.builtin ? TREE_OPTIONS : GAME_OPTIONS;
    if (!value || unsuited.includes(option) || option === 'leaf') return [];
    if (option === 'horizon') return ['--depth', value];
    if (option === 'more')
      return (value.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
        word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
      );
    return type === 'checkbox' ? [`--${option}`] : [`--${option}`, value];
  });
  return state.lang === 'zh' ? [...words, '--lang', 'zh'] : words;
}

function treeRequest() {
  const [format, ...kind] = sheetWords() ? ['html'] : field('format').value.split(' ');
  return {
    ...(state.builtin
      ? { builtin: state.builtin }
      : { text: state.tree, leaf: state.leaf?.trim() || null }),
    words: optionWords(),
    format,
    kind,
  };
}

async function redraw() {
  clearTimeout(typingTimer);
  byId('preview').setAttribute('aria-busy', 'true');
  /**
   * @type {{ page?: string, error?: Problem, warnings?: Problem[],
   *   command: { line: string, unsaved: boolean } | null } | null}
   */
  const answer = await drawing.ask('page', treeRequest());
  if (!answer) return;
  const { page, error, warnings, command } = answer;
  byId('preview').setAttribute('aria-busy', 'false');
  if (page && page !== shownPage) showPage(byId('preview'), (shownPage = page));
  const place = error?.place;
  mirror(place);
  const notes = [
    shownPage ? html('p', { class: 'minor' }, say('app.stale')) : null,
    place ? button(say('app.go'), () => goToPlace(place)) : null,
  ];
  showProblem(byId('problem'), error, ...notes);
  showProblem(byId('warning'), warnings?.[0]);
  const sheets = sheetWords();
  if (sheets) showCommand('command', `prunetree exercise ${sheets.join(' ')} -o worksheets`);
  else if (command) showCommand('command', command.line);
  byId('unsaved').hidden = Boolean(sheets) || !command?.unsaved;
}

/** Typing is drawn once it pauses, since each drawing loads a page. */
function redrawSoon() {
  drawing.cancel();
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(redraw, 120);
}

/** Makes the screen agree with the state. */
export function showTree() {
  /** @param {boolean} trees */
  const group = (trees) =>
    html(
      'optgroup',
      { label: say(trees ? 'app.trees' : 'app.games') },
      ...data.builtins
        .filter(({ text }) => Boolean(text) === trees)
        .map(({ name, title }) => html('option', { value: name }, spoken(title))),
    );
  byId('examples').replaceChildren(
    html('option', { value: '' }, say('app.examples')),
    group(true),
    group(false),
  );
  showExample();
  for (const id of ['figures', 'slides', 'worksheets'])
    byId(id).setAttribute('label', say(`app.${id}`));
  for (const control of controls) {
    const value = state[control.dataset.option ?? ''] ?? '';
    if (control.type === 'checkbox') control.checked = Boolean(value);
    else control.value = value;
    // An option that came with an address should not be at work unseen.
    if (value) control.closest('details')?.setAttribute('open', '');
  }
  field('format').value = state.format;
  if (!field('format').value) field('format').value = 'pdf';
  showSheets();
  if (field('text').value !== state.tree) field('text').value = state.tree;
  byId('paper').hidden = field('save').disabled = Boolean(state.builtin);
  byId('position').hidden = !state.builtin;
  byId('values').hidden = Boolean(state.builtin);
  byId('restore').hidden = !aside.replaced || aside.replaced === state.tree;
  byId('download-problem').replaceChildren();
  mirror();
  redraw();
}

/** @param {string[]} options */
const cleared = (options) => Object.fromEntries(options.map((option) => [option, '']));

function showExample() {
  field('examples').value =
    state.builtin || (data.builtins.find(({ text }) => text === state.tree)?.name ?? '');
}

/** @param {string} text */
function load(text) {
  replaceText(text);
  showTree();
}

/** @param {Followed} file */
export function follow({ name, text, error }) {
  const note = error ? spoken(error.message) : say('app.following', { file: name });
  if (byId('following').textContent !== note) byId('following').textContent = note;
  byId('following').hidden = false;
  byId('following').classList.toggle('wrong', Boolean(error));
  const tree = text?.replace(/\r\n?/g, '\n');
  // After a reload, what was typed here stays until the file changes.
  if (tree === undefined || tree === (followedText ?? (aside.seen || null))) return;
  replaceText(tree);
  followedText = aside.seen = tree;
  remember();
  showTree();
}

async function fetchDownload() {
  const box = byId('download-problem');
  box.replaceChildren(html('p', { class: 'minor' }, say('app.working')));
  field('download').disabled = true;
  const words = sheetWords();
  const answer = await (words
    ? fetching.ask('worksheets', { words })
    : fetching.ask('download', treeRequest()));
  field('download').disabled = false;
  showProblem(box, answer?.error);
  if (answer?.file) download(answer.file, answer.name);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file && file.size > LARGEST_FILE)
    byId('problem').replaceChildren(html('div', {}, say('app.large', { file: file.name })));
  else if (file) load(await fileText(file));
  field('chooser').value = '';
}

export function startTree() {
  startSheets(redrawSoon);
  byId('text').addEventListener('input', () => {
    remember({ tree: field('text').value });
    showExample();
    mirror();
    redrawSoon();
  });
  for (const control of controls) {
    control.addEventListener('input', () => {
      remember({
        [control.dataset.option ?? '']:
          control.type === 'checkbox' ? (control.checked ? 'on' : '') : control.value,
      });
      document.documentElement.dataset.theme = state.theme || 'auto';
      redrawSoon();
    });
  }
  byId('examples').addEventListener('change', () => {
    const chosen = data.builtins.find(({ name }) => name === field('examples').value);
    remember(cleared([...TREE_OPTIONS, ...GAME_OPTIONS]));
    if (chosen?.text) replaceText(chosen.text);
    else remember({ builtin: chosen?.name ?? '' });
    showTree();
    // An example's tree comes after its story.
    byId('paper').scrollTop = byId('paper').scrollHeight;
  });
  byId('format').addEventListener('change', () => {
    remember({ format: field('format').value });
    showTree();
  });
  byId('chooser').addEventListener('change', () => openFile(field('chooser').files?.[0]));
  onClicks({
    random: () => load(randomTree()),
    open: () => byId('chooser').click(),
    save: () => download(new Blob([state.tree]), 'search.tree'),
    restore: () => {
      const tree = aside.replaced;
      aside.replaced = '';
      remember({ tree, builtin: '' });
      showTree();
      byId('text').focus();
    },
    download: fetchDownload,
    copy: () => offerCopy(byId('command').textContent ?? '', byId('command')),
  });
}
