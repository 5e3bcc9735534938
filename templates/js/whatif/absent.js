// Stands in for the editor in a notebook, where a tree is changed in the cell above.

import { byId } from '../common/dom.js';

/** @returns {import('../player/address.js').Tenant} */
export function startEditor() {
  byId('editor').hidden = true;
  return { write: () => {}, read: () => true };
}
