// Written by `./dev generate` from src/api/operations.txt. Do not edit.
import type * as T from "../types.js";

export abstract class RulesetQueries {
  protected abstract call<Result = unknown>(command: string, args?: object): Result;

  /** Changes whenever the content of any file of the ruleset does. */
  fingerprint(): string {
    return this.call("fingerprint");
  }
  /** What looks like a mistake in the ruleset. */
  warnings(): T.Diagnostic[] {
    return this.call("warnings");
  }
  /** All that the ruleset names. */
  declarations(): T.Declaration[] {
    return this.call("declarations");
  }
  /** The treaties that can be signed under the ruleset. */
  treatyTypes(): T.TreatyType[] {
    return this.call("treaty_types");
  }
  /** Which of the ruleset's languages serves a code such as `de` or `de-AT`. */
  language(code: string): string {
    return this.call("language", { code });
  }
}
