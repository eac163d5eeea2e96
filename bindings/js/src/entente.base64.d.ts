// entente.wasm as text, which scripts/bindings.sh writes.
declare const base64: string;
export default base64;
