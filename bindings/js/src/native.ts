// The WebAssembly module: starting it, passing it text, and turning its failures into exceptions.
import instantiate, { type Library } from "./entente.js";
import { EntenteError } from "./error.js";
import { encode, revive } from "./json.js";
import type { Diagnostic, Layer, Refusal } from "./types.js";

/** The module's address, or its bytes. */
export type Wasm = string | URL | Uint8Array | ArrayBuffer;

/** What differs between platforms. These suit a browser; node.ts and development.ts replace some. */
export const platform = {
  ownWasm: (): Wasm => new URL("entente.wasm", import.meta.url),
  readWasm: async (address: string | URL): Promise<Uint8Array> => {
    const response = await fetch(address);
    if (!response.ok) {
      throw new EntenteError("no_wasm", `${address} cannot be fetched: ${response.status} ${response.statusText}`);
    }
    return new Uint8Array(await response.arrayBuffer());
  },
  readLayer: (path: string): Promise<Layer> => Promise.resolve(path),
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Native {
  private readonly collected = new FinalizationRegistry<number>((handle) => this.free(handle));

  constructor(readonly c: Library) {}

  /** Throws the library's error if a call has given 0, as all do that fail. */
  check(result: number): number {
    if (result === 0) {
      const code = this.text(this.c._entente_error_code());
      const message = this.text(this.c._entente_error_message());
      throw new EntenteError(code, message, this.value(this.c._entente_error_diagnostics()) as Diagnostic[]);
    }
    return result;
  }

  text(pointer: number): string {
    const heap = this.c.HEAPU8;
    return decoder.decode(heap.subarray(this.check(pointer), heap.indexOf(0, pointer)));
  }

  value(pointer: number): unknown {
    return revive(JSON.parse(this.text(this.c._entente_value_json(this.check(pointer)))));
  }

  /** Lends the library a copy of `data`, with a NUL after it, while `use` runs. */
  lend<T>(data: string | Uint32Array | Float64Array, use: (pointer: number) => T): T {
    const bytes = typeof data === "string" ? encoder.encode(data) : new Uint8Array(data.buffer);
    const pointer = this.c._malloc(bytes.length + 1);
    if (pointer === 0) {
      throw new EntenteError("out_of_memory", "there is not enough memory");
    }
    try {
      this.c.HEAPU8.set(bytes, pointer);
      this.c.HEAPU8[pointer + bytes.length] = 0;
      return use(pointer);
    } finally {
      this.c._free(pointer);
    }
  }

  /** Sends one request of the protocol through `door`. Gives its result as parsed JSON. */
  request(request: object, door: (line: number) => number): unknown {
    const reply = JSON.parse(this.text(this.lend(encode(request), door))) as { result?: unknown; error?: unknown };
    if (reply.error !== undefined) {
      const { code, message, diagnostics, args, text } = revive(reply.error) as Refusal;
      throw new EntenteError(code, message, diagnostics, args, text);
    }
    return reply.result;
  }

  /** Frees the handle once `owner` is collected. Handles are not reused, so freeing one twice does no harm. */
  own(owner: object, handle: number): number {
    this.collected.register(owner, this.check(handle));
    return handle;
  }

  free(handle: number): void {
    this.c._entente_free_world(handle);
    this.c._entente_free_ruleset(handle);
  }
}

let started: Promise<Native> | undefined;

async function launch(wasm: Wasm): Promise<Native> {
  const isAddress = typeof wasm === "string" || wasm instanceof URL;
  const wasmBinary = isAddress ? await platform.readWasm(wasm) : new Uint8Array(wasm);
  if (decoder.decode(wasmBinary.subarray(0, 4)) !== "\0asm") {
    // Many servers answer with a page for any file that they lack.
    const what = isAddress ? wasm : "what was given";
    throw new EntenteError("no_wasm", `${what} is not WebAssembly: give \`init\` the address or bytes of entente.wasm`);
  }
  return new Native(await instantiate({ wasmBinary }));
}

/** Starts the module once. After a failure, the next call tries again. */
export function start(wasm?: Wasm): Promise<Native> {
  started ??= launch(wasm ?? platform.ownWasm()).catch((failure: unknown) => {
    started = undefined;
    throw failure;
  });
  return started;
}
