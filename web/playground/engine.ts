import type { Commands, Diagnostic } from "./protocol";

interface Refusal {
  error: string;
  diagnostics?: Diagnostic[];
  /** The engine cannot go on. */
  isFatal?: boolean;
}

/** The first mistake says more than that there are some. */
function causeOf({ error, diagnostics = [] }: Refusal): string {
  const first = diagnostics.find(({ severity }) => severity === "error");
  return first ? `there is a mistake at ${first.file}:${first.line}: ${first.message}` : error;
}

/** One copy of the engine, which holds one game at a time. After it has failed or been closed, it starts afresh. */
export class Engine {
  private worker?: Worker;
  private readonly waiting: ((reply: string) => void)[] = [];

  private start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<string>): void => this.waiting.shift()?.(data);
    worker.onerror = (): void => this.close("the engine could not be loaded; is the web server running?");
    return worker;
  }

  /** Rejects with the cause if the engine refuses. */
  async ask<Name extends keyof Commands>(command: Name, args: Commands[Name][0]): Promise<Commands[Name][1]> {
    this.worker ??= this.start();
    this.worker.postMessage(JSON.stringify({ command, ...args }));
    const reply = JSON.parse(await new Promise<string>((resolve) => this.waiting.push(resolve)));
    if (typeof reply.error === "string") {
      if (reply.isFatal) {
        this.close(reply.error);
      }
      throw new Error(causeOf(reply));
    }
    return reply;
  }

  /** Whatever has been asked and not answered is refused, with `cause`. */
  close(cause = "the engine was stopped"): void {
    if (this.worker) {
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = undefined;
    }
    for (const resolve of this.waiting.splice(0)) {
      resolve(JSON.stringify({ error: cause }));
    }
  }
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message || failure.name : String(failure);
}

/** A message as the page shows it. */
export function sentence(message: string): string {
  return /[.?!]$/.test(message) ? message : `${message}.`;
}
