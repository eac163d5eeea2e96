import type { Diagnostic } from "./types.js";

/** A refused call. It has changed nothing. */
export class EntenteError extends Error {
  override readonly name = "EntenteError";

  constructor(
    /** A stable key, such as `truce` or the name of the step that vetoed. */
    readonly code: string,
    message: string,
    /** Every mistake found, when files were read. */
    readonly diagnostics: Diagnostic[] = [],
  ) {
    super(message);
  }
}
