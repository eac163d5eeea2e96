// A seat's game outlives a reload: the engine is deterministic, so the commands that it took lead to the same state.
import { Engine } from "../engine";
import type { Commands, News, Progress } from "../protocol";
import { recall, remember } from "./tab";

const DEEDS = ["play", "answer", "act"] as const;
type Deed = (typeof DEEDS)[number];

export interface Sitting {
  game: Commands["new_game"][0];
  /** How far it had come before the page was reloaded. */
  past?: { deeds: [Deed, Commands[Deed][0]][]; log: News[]; hash: string };
}

export function keptSitting(): Sitting | undefined {
  return recall("seat");
}

export class SeatEngine extends Engine {
  private readonly deeds: [Deed, Commands[Deed][0]][] = [];

  constructor(private readonly sitting: Sitting) {
    super();
  }

  override async ask<Name extends keyof Commands>(command: Name, args: Commands[Name][0]): Promise<Commands[Name][1]> {
    const reply = await super.ask(command, args);
    if (DEEDS.some((deed) => deed === command)) {
      this.deeds.push([command as Deed, args as Commands[Deed][0]]);
    }
    return reply;
  }

  /** Rejects if the game does not come back as it was. */
  async begin(): Promise<Progress> {
    const { game, past } = this.sitting;
    let progress = await this.ask("new_game", game);
    for (const [command, args] of past?.deeds ?? []) {
      progress = await this.ask(command, args);
    }
    if (past && (await this.ask("annals", {})).hash !== past.hash) {
      throw new Error("The playground has been updated since this game began, and would not play it the same.");
    }
    return past ? { ...progress, news: [] } : progress;
  }

  keep(log: News[], hash: string): void {
    remember("seat", { ...this.sitting, past: { deeds: this.deeds, log, hash } } satisfies Sitting);
  }

  leave(): void {
    remember("seat");
    this.close();
  }
}
