const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export function short(value: number): string {
  const text =
    Math.abs(value) >= 10 ? NUMBER.format(value) : String(Number(value.toFixed(Math.abs(value) < 1 ? 2 : 1)));
  return text.replace("-", "−");
}

export function signed(value: number): string {
  return (value > 0 ? "+" : "") + short(value);
}

export function spaced(name: string): string {
  return name.replaceAll("_", " ");
}
