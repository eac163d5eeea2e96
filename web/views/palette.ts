// Each reads on a light page and on a dark one.
const COLOURS = [
  "#d9604c",
  "#e3a72f",
  "#4a8fd4",
  "#8d7bd0",
  "#d977ad",
  "#36b0b0",
  "#a9805b",
  "#67ad52",
  "#8797a8",
  "#b5bd3c",
  "#ef8733",
  "#5f6fe0",
];
const GOLDEN_ANGLE = 137.508;

export function factionColour(faction: number): string {
  return COLOURS[faction] ?? `hsl(${Math.round(faction * GOLDEN_ANGLE) % 360} 52% ${faction % 2 ? 48 : 64}%)`;
}
