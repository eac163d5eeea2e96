import type { Args, Diagnostic, Refusal } from "./types.js";

/** A refused call. It has changed nothing. */
export class EntenteError extends Error implements Refusal {
  override readonly name = "EntenteError";

  constructor(
    /** A stable key, such as `truce` or the name of the step that vetoed. */
    readonly code: string,
    message: string,
    /** Every mistake found, when files were read. */
    readonly diagnostics: Diagnostic[] = [],
    /** For a refusal of diplomacy, what its wording names. */
    readonly args: Args = {},
    /** The cause for a player, in the world's language where the ruleset words it. */
    readonly text: string = message,
  ) {
    super(message);
  }
}
