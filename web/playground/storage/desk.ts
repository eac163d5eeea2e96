// The mod that is open in this tab. Every change goes to the shelf, and other tabs that show the mod follow it.
import { messageOf } from "../engine";
import { FIRST_WORK, type Shipped, type Work, Workspace } from "../workspace";
import { firstReleaseWork, forgetFirstRelease } from "./first_release";
import { forgetWords, leaveWords, wordsLeft } from "./last_words";
import * as shelf from "./shelf";
import { recall, remember } from "./tab";

/** What a tab had open. */
interface Wish {
  id?: string;
  scenario: string;
}

export class Desk {
  workspace: Workspace;
  /** Counts the mods that have been open here. */
  sitting = 0;
  labels: shelf.Label[] = [];
  /** Why the work is not being kept, for as long as that is so. */
  trouble = "";
  /** Something that befell the mod, for the designer to know. */
  news = "";
  onChange = (): void => {};

  private kept?: shelf.Kept;
  private queue = Promise.resolve();
  private readonly tabs = new BroadcastChannel("entente-playground");

  private constructor(private readonly shipped: Shipped) {
    this.workspace = new Workspace(shipped);
    this.tabs.onmessage = () => this.inTurn(() => this.follow());
    addEventListener("pagehide", () => this.isAhead && leaveWords(this.workspace.work, this.kept));
  }

  /** With the mod that this tab had, or else the latest. */
  static async open(shipped: Shipped): Promise<Desk> {
    const desk = new Desk(shipped);
    await desk.inTurn(() => desk.begin());
    return desk;
  }

  get id(): string | undefined {
    return this.kept?.id;
  }

  /** Gets ready for the page to be closed. False if that would lose something. */
  pack(): boolean {
    return !this.isAhead || (!this.trouble && leaveWords(this.workspace.work, this.kept));
  }

  /** Whether there is work that the shelf lacks. */
  private get isAhead(): boolean {
    const { mod, files, edits } = this.workspace.work;
    const old = this.kept?.work ?? FIRST_WORK;
    return mod !== old.mod || !isSame(files, old.files) || !isSame(edits, old.edits);
  }

  change(next: Workspace): void {
    this.workspace = next;
    this.show();
    this.inTurn(() => this.keep());
  }

  /** Opens a mod that is not on the shelf yet. The present one stays there. */
  bring(workspace: Workspace): Promise<void> {
    return this.inTurn(async () => {
      if (await this.mayLeave()) {
        this.seat(workspace);
        await this.keep();
      }
    });
  }

  turnTo(id: string): Promise<void> {
    return this.inTurn(async () => {
      const kept = await shelf.take(id);
      if (kept && (await this.mayLeave())) {
        this.seat(new Workspace(this.shipped, kept.work), kept);
      }
    });
  }

  deleteMod(): Promise<void> {
    return this.inTurn(async () => {
      if (this.kept) {
        await shelf.remove(this.kept);
        this.tabs.postMessage(null);
      }
      this.seat(new Workspace(this.shipped));
      await this.seatOne();
    });
  }

  /** One thing at a time, so that each sees the shelf as the last left it. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      try {
        await task();
        this.labels = await shelf.list();
      } catch (failure) {
        this.trouble = messageOf(failure);
      }
      this.show();
    });
    return this.queue;
  }

  private show(): void {
    remember("mod", { id: this.id, scenario: this.workspace.work.scenario });
    this.onChange();
  }

  private seat(workspace: Workspace, kept?: shelf.Kept): void {
    this.workspace = workspace.choosing(workspace.work.scenario);
    this.kept = kept && { ...kept, work: this.workspace.work };
    this.news = "";
    this.trouble = "";
    this.sitting += 1;
    this.show();
  }

  private async seatOne(wish?: Wish): Promise<void> {
    const labels = await shelf.list();
    const label = labels.find(({ id }) => id === wish?.id) ?? labels[0];
    const kept = label && (await shelf.take(label.id));
    const workspace = new Workspace(this.shipped, kept?.work);
    this.seat(workspace.choosing(kept?.id === wish?.id ? wish?.scenario : undefined, kept?.work.scenario), kept);
  }

  private async begin(): Promise<void> {
    const wish = recall<Wish>("mod");
    for await (const { writer, work, earlier } of wordsLeft()) {
      this.workspace = new Workspace(this.shipped, work);
      this.kept = earlier;
      await this.keep();
      forgetWords(writer);
    }
    let [old, unread]: [Work?, string?] = [];
    try {
      old = await firstReleaseWork();
    } catch (failure) {
      unread = messageOf(failure);
    }
    if (old) {
      this.seat(new Workspace(this.shipped, old));
      await this.keep();
      forgetFirstRelease();
      return;
    }
    await this.seatOne(wish);
    this.news = unread
      ? `A mod that an earlier playground stored cannot be read, and is left as it is (${unread})`
      : "";
  }

  private async keep(): Promise<void> {
    const { work } = this.workspace;
    if (this.isAhead || (this.kept && this.kept.work.scenario !== work.scenario)) {
      const earlier = this.kept;
      this.kept = await shelf.put(work, earlier);
      this.tabs.postMessage(null);
      if (!earlier) {
        // Otherwise a browser that is short of room may clear the shelf.
        navigator.storage?.persist().catch(() => {});
      } else if (earlier.id !== this.kept.id) {
        this.news = `Another tab changed or deleted ${work.mod} meanwhile, so what you see is kept as a copy of its own`;
      }
    }
    this.trouble = "";
    if (!this.isAhead) {
      forgetWords();
    }
  }

  private async mayLeave(): Promise<boolean> {
    try {
      do {
        await this.keep();
      } while (this.isAhead);
      return true;
    } catch {
      return confirm(`This browser could not keep ${this.workspace.work.mod}. Leave it, and lose your changes?`);
    }
  }

  /** Takes up what another tab has made of this mod. The choice of scenario stays this tab's own. */
  private async follow(): Promise<void> {
    const label = (await shelf.list()).find(({ id }) => id === this.id);
    const kept = label && label.revision !== this.kept?.revision && (await shelf.take(label.id));
    if (kept && !this.isAhead) {
      this.workspace = new Workspace(this.shipped, kept.work).choosing(
        this.workspace.work.scenario,
        kept.work.scenario,
      );
      this.kept = { ...kept, work: this.workspace.work };
    }
  }
}

function isSame<Value>(one: ReadonlyMap<string, Value>, other: ReadonlyMap<string, Value>): boolean {
  return one.size === other.size && [...one].every(([key, value]) => other.get(key) === value);
}
