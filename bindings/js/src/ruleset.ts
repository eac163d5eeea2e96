import { RulesetQueries } from "./generated/ruleset.js";
import { encode, revive } from "./json.js";
import { type Native, platform, start } from "./native.js";
import type { Layer } from "./types.js";

/** Immutable. Any number of worlds can share it, and they outlive it. */
export class Ruleset extends RulesetQueries {
  /** @internal */
  readonly native: Native;
  /** @internal */
  readonly handle: number;

  private constructor(native: Native, handle: number) {
    super();
    this.native = native;
    this.handle = native.own(this, handle);
  }

  /** @internal */
  static owning(native: Native, handle: number): Ruleset {
    return new Ruleset(native, handle);
  }

  /** Frees it now, and not when it is collected. */
  dispose(): void {
    this.native.free(this.handle);
  }

  protected call<Result>(command: string, args: object = {}): Result {
    const { native, handle } = this;
    return revive(native.request({ ...args, command }, (line) => native.c._entente_ruleset_json(handle, line))) as Result;
  }
}

function sourceOf(layer: Layer): unknown {
  if (typeof layer === "string") {
    return layer;
  }
  const files = Object.entries(layer.files).map(([path, content]) =>
    typeof content === "string"
      ? { path, text: content }
      : { path, hex: Array.from(content, (byte) => byte.toString(16).padStart(2, "0")).join("") },
  );
  return { name: layer.name, files };
}

/** The names of the rulesets that are compiled into the library. */
export async function shippedRulesets(): Promise<string[]> {
  const native = await start();
  return native.value(native.c._entente_shipped_rulesets()) as string[];
}

/** Lays each layer over those before it. On failure the error holds every diagnostic. */
export async function loadRuleset(layers: Layer | readonly Layer[]): Promise<Ruleset> {
  const native = await start();
  const shipped = await shippedRulesets();
  const read = async (layer: Layer): Promise<Layer> =>
    typeof layer === "string" && !shipped.includes(layer) ? platform.readLayer(layer) : layer;
  const sources = encode((await Promise.all([layers].flat().map(read))).map(sourceOf));
  const handle = native.lend(sources, (text) => native.c._entente_load_ruleset_json(text));
  return Ruleset.owning(native, handle);
}
