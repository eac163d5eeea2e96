// Entente for browsers. Node.js comes in by node.ts.
import { start } from "./native.js";

export { EntenteError } from "./error.js";
export { Id } from "./id.js";
export * as items from "./items.js";
export { Replay } from "./replay.js";
export { loadRuleset, Ruleset, shippedRulesets } from "./ruleset.js";
export type * from "./types.js";
export { WorldView } from "./view.js";
export { World } from "./world.js";

/** Call this first only if `entente.wasm` does not lie beside this file: give its address, or its bytes. */
export async function init(wasm?: string | URL | Uint8Array | ArrayBuffer): Promise<void> {
  await start(wasm);
}

export async function version(): Promise<string> {
  const native = await start();
  return native.text(native.c._entente_version());
}
