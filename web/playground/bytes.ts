// A mod's files are kept as bytes, so that one which is not edited is downloaded as it came.

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (digits) => Number.parseInt(digits, 16));
}

const DECLARED_ENCODING = /^(<\?xml[^>]*encoding=["'])([^"']*)/;

function encodingOf(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  if (start.startsWith("\xff\xfe") || start.startsWith("\xfe\xff")) {
    return start.startsWith("\xff") ? "utf-16le" : "utf-16be";
  }
  return /^(iso-8859-1|latin1)$/i.test(start.match(DECLARED_ENCODING)?.[2] ?? "") ? "latin1" : "utf-8";
}

export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

/** As UTF-8, which an XML declaration is then made to say. */
export function encode(text: string): Uint8Array {
  const declare = (whole: string, start: string, name: string): string =>
    /^utf-8$/i.test(name) ? whole : `${start}utf-8`;
  return new TextEncoder().encode(text.replace(DECLARED_ENCODING, declare));
}
