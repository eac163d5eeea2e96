// A mod's files are kept as bytes, so that one which is not edited is downloaded as it came.

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (digits) => Number.parseInt(digits, 16));
}

const DECLARED_ENCODING = /^(<\?xml[^>]*encoding\s*=\s*["'])([^"']*)/;
/** As in the engine, these are the labels that mean something other than UTF-8. */
const WESTERN = /^(windows-1252|(x-)?cp1252|iso[-_]?8859-?1(:1987)?|l(atin)?1|iso-ir-100|csisolatin1|(cp|ibm)819)$/i;
const MARKS = { "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 256));
}

function encodingOf(bytes: Uint8Array): string {
  const start = startOf(bytes);
  const marked = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
  return marked ?? (WESTERN.test(start.match(DECLARED_ENCODING)?.[2] ?? "") ? "windows-1252" : "utf-8");
}

export interface Reading {
  /** With `\n` for every line end. If there is a `fault`, it is fit only to be looked at. */
  text: string;
  /** Why the text is not a true copy of the bytes. */
  fault?: string;
  lineEnd: string;
}

function readAfresh(bytes: Uint8Array): Reading {
  const encoding = encodingOf(bytes);
  let [text, fault]: [string, string?] = [""];
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(encoding).decode(bytes);
    fault = `these bytes are not valid ${encoding === "utf-8" ? "UTF-8" : "UTF-16"} text; save the file as UTF-8`;
  }
  return text.includes("\0")
    ? { text: "", fault: "this file is not text that a browser can read", lineEnd: "\n" }
    : { text: text.replace(/\r\n?/g, "\n"), fault, lineEnd: text.includes("\r\n") ? "\r\n" : "\n" };
}

const readings = new WeakMap<Uint8Array, Reading>();

export function decode(bytes: Uint8Array): Reading {
  const reading = readings.get(bytes) ?? readAfresh(bytes);
  readings.set(bytes, reading);
  return reading;
}

/** As UTF-8, which an XML declaration is then made to say. The line ends and any mark are those of `earlier`. */
export function encode(text: string, earlier: Uint8Array = new Uint8Array()): Uint8Array {
  const declare = (whole: string, start: string, name: string): string =>
    /^utf-8$/i.test(name) ? whole : `${start}utf-8`;
  const mark = startOf(earlier).startsWith(MARKS["utf-8"]) ? "\uFEFF" : "";
  const declared = text.replace(DECLARED_ENCODING, declare);
  return new TextEncoder().encode(mark + declared.replaceAll("\n", decode(earlier).lineEnd));
}
