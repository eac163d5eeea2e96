// The module that Emscripten writes: the part of entente.h that cmake/WebAssembly.cmake exports.
type Pointer = number;
type Handle = number;

export interface Library {
  /** Replaced whenever memory grows, so never keep it across a call. */
  readonly HEAPU8: Uint8Array;
  _malloc(size: number): Pointer;
  _free(block: Pointer): void;
  _entente_error_code(): Pointer;
  _entente_error_message(): Pointer;
  _entente_error_diagnostics(): Pointer;
  _entente_value_json(value: Pointer): Pointer;
  _entente_version(): Pointer;
  _entente_shipped_rulesets(): Pointer;
  _entente_load_ruleset_json(layers: Pointer): Handle;
  _entente_free_ruleset(ruleset: Handle): number;
  _entente_ruleset_json(ruleset: Handle, request: Pointer): Pointer;
  _entente_new_world(ruleset: Handle, seed: bigint, autoConfirm: number): Handle;
  _entente_open_replay(recording: Pointer): Handle;
  _entente_free_world(world: Handle): number;
  _entente_world_ruleset(world: Handle): Handle;
  _entente_json(world: Handle, request: Pointer): Pointer;
  _entente_reload(world: Handle, ruleset: Handle): Pointer;
  _entente_set_column(world: Handle, field: Pointer, subjects: Pointer, values: Pointer, count: number): number;
}

export default function instantiate(options: { wasmBinary: Uint8Array }): Promise<Library>;
