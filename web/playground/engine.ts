import type { Commands } from "./protocol";

/** One copy of the engine, which holds one game at a time. */
export class Engine {
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly waiting: ((reply: string) => void)[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<string>): void => this.waiting.shift()?.(data);
  }

  /** Rejects with the cause if the engine refuses. */
  async ask<Name extends keyof Commands>(command: Name, args: Commands[Name][0]): Promise<Commands[Name][1]> {
    this.worker.postMessage(JSON.stringify({ command, ...args }));
    const reply = JSON.parse(await new Promise<string>((resolve) => this.waiting.push(resolve)));
    if (typeof reply.error === "string") {
      throw new Error(reply.error);
    }
    return reply;
  }

  close(): void {
    this.worker.terminate();
  }
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
