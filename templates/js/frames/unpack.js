// Turns the frame in a notebook's cell into the page that it carries.

/** @param {string} page */
function becomePage(page) {
  // A quiz tells its height. No script of ours runs in the notebook, so the frame sizes its own box.
  const box = frameElement?.parentElement;
  box?.ownerDocument.defaultView?.addEventListener('message', ({ source, data }) => {
    if (source === window && data.height) box.style.height = `${data.height + 3}px`;
  });
  document.open();
  document.write(page);
  document.close();
}

const packed = Uint8Array.from(atob(document.body.dataset.page ?? ''), (it) => it.charCodeAt(0));
const gunzipped = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
new Response(gunzipped).text().then(becomePage);
