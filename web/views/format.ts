const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export function short(value: number): string {
  // As lab/reasons.cpp rounds, so that a page and a terminal show the same.
  const nudged = value * (1 + 1e-12);
  const text = Math.abs(value) >= 10 ? NUMBER.format(nudged) : String(Number(nudged.toPrecision(2)));
  return text.replace("-", "−");
}

export function signed(value: number): string {
  return (value > 0 ? "+" : "") + short(value);
}

export function spaced(name: string): string {
  return name.replaceAll("_", " ");
}
