// The mods that this browser keeps, in IndexedDB. A write is whole or not at all, and never covers another tab's.
import type { Work } from "../workspace";

/** Each write of a mod has the next revision. */
export interface Stamp {
  id: string;
  revision: number;
  /** The page that wrote it. */
  writer: string;
}

export interface Label extends Stamp {
  mod: string;
  /** When it was last written. */
  time: number;
}

export interface Kept extends Stamp {
  work: Work;
}

/** A mod's files are rows of their own, so that a keystroke does not write its images again. */
type Row = Label & Omit<Work, "files">;

interface FileRow {
  id: string;
  path: string;
  bytes: Uint8Array;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export const THIS_PAGE = newId();

let connection: Promise<IDBDatabase> | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("entente-playground", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("mods", { keyPath: "id" });
    request.result.createObjectStore("files", { keyPath: ["id", "path"] });
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

async function transact<Result>(
  mode: IDBTransactionMode,
  deed: (mods: IDBObjectStore, files: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  let transaction: IDBTransaction | undefined;
  try {
    connection ??= connect();
    const begun = (await connection).transaction(["mods", "files"], mode);
    transaction = begun;
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const [result] = await Promise.all([deed(begun.objectStore("mods"), begun.objectStore("files")), ended]);
    return result;
  } catch (failure) {
    connection = undefined;
    if (transaction && !transaction.error) {
      transaction.abort();
    }
    throw failure;
  }
}

function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** The latest first. */
export function list(): Promise<Label[]> {
  return transact("readonly", async (mods) => {
    const rows: Row[] = await resultOf(mods.getAll());
    return rows.map(({ edits: _, ...label }) => label).sort((a, b) => b.time - a.time);
  });
}

export function take(id: string): Promise<Kept | undefined> {
  return transact("readonly", async (mods, files) => {
    const row: Row | undefined = await resultOf(mods.get(id));
    const fileRows: FileRow[] = await resultOf(files.getAll(filesOf(id)));
    if (!row) {
      return undefined;
    }
    const { revision, writer, mod, scenario, edits } = row;
    const bytes = new Map(fileRows.map((each) => [each.path, each.bytes]));
    return { id, revision, writer, work: { mod, scenario, edits, files: bytes } };
  });
}

/** In place of `earlier`. If that is not what the shelf holds, the work becomes another mod, with another id. */
export function put(work: Work, earlier?: Kept): Promise<Kept> {
  return transact("readwrite", async (mods, files) => {
    const found: Row | undefined = earlier && (await resultOf(mods.get(earlier.id)));
    const old = found?.revision === earlier?.revision ? earlier : undefined;
    const id = old?.id ?? newId();
    const revision = (old?.revision ?? 0) + 1;
    const { files: contents, ...rest } = work;
    for (const path of old?.work.files.keys() ?? []) {
      if (!contents.has(path)) {
        files.delete([id, path]);
      }
    }
    for (const [path, bytes] of contents) {
      if (bytes !== old?.work.files.get(path)) {
        files.put({ id, path, bytes } satisfies FileRow);
      }
    }
    mods.put({ ...rest, id, revision, writer: THIS_PAGE, time: Date.now() } satisfies Row);
    return { id, revision, writer: THIS_PAGE, work };
  });
}

/** Unless another tab has written it since. */
export function remove({ id, revision }: Stamp): Promise<void> {
  return transact("readwrite", async (mods, files) => {
    const found: Row | undefined = await resultOf(mods.get(id));
    if (found?.revision === revision) {
      mods.delete(id);
      files.delete(filesOf(id));
    }
  });
}
