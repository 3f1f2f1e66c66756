/** Bytes, a URL or a compiled module, as the bundler chooses. Pass it to `init`. */
declare const wasm: string | object;
export default wasm;
