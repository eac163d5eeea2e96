// Written by `./dev generate` from src/api/operations.txt. Do not edit.

/** In the order of entente.h. */
export const kinds = ["faction", "region", "holding", "unit", "knowledge", "entity"] as const;
/** The members that hold what a ruleset names, and the commands that give it. */
export const argsMembers = ["args", "fields", "most", "needs"];
export const argsCommands = ["commands", "treaty_values"];
