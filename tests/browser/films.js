// Films as a page unpacks them, without a browser.

import { Voice } from '../../templates/js/common/messages.js';
import { Film } from '../../templates/js/player/film.js';
import { unpack } from '../../templates/js/player/unpack.js';
import { run } from './harness.js';

export const embeddedData = (...args) =>
  JSON.parse(/id="data">(.*?)<\/script>/s.exec(run('draw', ...args))[1]);

export function load(...args) {
  const data = embeddedData(...args, '-f', 'html');
  const { film, whatIf } = unpack(data.film);
  const voices = ['en', 'zh'].map((language) => new Voice(data.messages, language));
  return { data, film: new Film(film), whatIf, voices };
}

export const SEARCHES = [
  'bags',
  'bags-fresh-window',
  'fresh-window-deep',
  'deep-cutoff --ids letters',
  'min-root --test-first',
  '7',
  '7 --algorithm mtdf',
  'ragged --ties keep --order reversed',
  'equality --fail hard --window 4,9',
  'equality --algorithm negamax --root min',
  'max(max(1,2),min(min(0,4),3),[inf,-inf]) --algorithm negamax',
  'ragged --algorithm pvs',
  'equality --algorithm mtdf --table',
  'russell-norvig --algorithm minimax',
  'transposition --table',
  'dice',
  'dice --algorithm star1',
  '[L:[L:1,R:2],R:[L:0,R:1/3],5,5,5,5,5,5]',
  'chance(1,[2,3]) --algorithm star1 --window 2,3',
  'tictactoe --position b2a1c3a3a2 --all-best',
  'connect4 --size 3x3 --depth 3 --deepen --table',
  'chomp --size 2x3 --algorithm mtdf --deepen',
  'gomoku --position h8 --depth 1',
  'min(1,max(max(5),min(0,9))) --ties keep --fail hard',
  '[5,x,x],x:[9,1] --table --fail hard',
  'max(9,chance(max(1,2,3),4)) --algorithm star1',
  'connect4 --size 4x4 --position 121212 --deepen',
  'horizon',
  '[~4[~3[3,9],~6[1,2]],~6[~2[8,9],~7[5,6]],~1[~5[1,2],4]] --depth 2',
  '[~4[~3[3,9],~6[1,2]],~6[~2[8,9],~7[5,6]],~1[~5[1,2],4]] --deepen',
  '[~4[~3[3,9],~6[1,2]],~6[~2[8,9],~7[5,6]]] --depth 2 --hide-unread',
  '[[3,5],[2,x:?,?,longer:?]]',
  '[[0,9],[10,10],[3,4]] --bounds 0,10',
  '[[3,5],~1[2,[9,1]]] --algorithm negamax --scores mover',
  '[chance([2,2],[1,2]),chance([0,2],[-1,0])] --algorithm star1 --bounds -inf,inf',
  'tictactoe --eval aima --symmetry --depth 2 --root min',
].map((line) => line.split(' '));
