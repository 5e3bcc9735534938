// What every page that asks a question has.

import { field } from '../common/dom.js';
import { LESSON_FRAME, tellApp } from '../common/host.js';

/** In a lesson's text, the frame takes the height of the quiz. */
export function fitLessonFrame() {
  if (window.name !== LESSON_FRAME) return;
  document.documentElement.classList.add('in-lesson');
  new ResizeObserver(() => tellApp({ height: document.body.offsetHeight })).observe(document.body);
}

/** The student's id, without the signs that an answer line cannot have. */
export function idWords() {
  const typed = field('student-id').value.normalize('NFKC');
  return typed.split(/[\s,;|"'<>&、]+/).filter(Boolean);
}
