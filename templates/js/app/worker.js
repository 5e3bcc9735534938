// The engine's side of a worker. The bindings of the WebAssembly module stand before this.

/* global wasm_bindgen */

/** @type {Promise<unknown> | undefined} */
let started;

/** @param {import('./engine.js').Task} task */
async function perform({ module, fonts, route, question }) {
  started ??= wasm_bindgen({ module_or_path: module });
  await started;
  const areFonts = fonts.map((font) => wasm_bindgen.supplyFont(font));
  if (route === 'font') return { areFonts };
  const answer = wasm_bindgen.answer(route, JSON.stringify(question));
  const { name, bytes } = answer;
  answer.free();
  return name ? { name, file: new Blob([bytes]) } : JSON.parse(new TextDecoder().decode(bytes));
}

addEventListener('message', async ({ data: task }) => {
  try {
    postMessage({ answer: await perform(task) });
  } catch (cause) {
    // A panic has its own exception, so these are left to a failed allocation or a full stack.
    const isMemory = cause instanceof WebAssembly.RuntimeError || cause instanceof RangeError;
    postMessage({ fault: isMemory ? 'memory' : 'fault', cause: String(cause) });
  }
});
