// Stands in for the editor in a notebook, where a tree is changed in the cell above.

import { byId } from '../common/dom.js';

/**
 * @param {import('../player/stepper.js').Stepper} stepper
 * @returns {import('../player/address.js').Tenant}
 */
export function startEditor(stepper) {
  byId('editor').hidden = true;
  stepper.addEventListener('spoke', () => {
    byId('edit-note').textContent = stepper.voice.say(stepper.data.editNote);
  });
  return { write: () => {}, read: () => true };
}
