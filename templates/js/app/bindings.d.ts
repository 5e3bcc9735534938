// What web/src/lib.rs gives a worker.

declare const wasm_bindgen: {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(
    route: string,
    request: string,
  ): { name?: string; bytes: Uint8Array<ArrayBuffer>; free(): void };
  supplyFont(file: Uint8Array): boolean;
};
