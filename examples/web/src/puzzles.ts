// Which puzzle is which, and how a link names one. A link must open the same puzzle for ever.

/** Each level's par. The ends differ in three places, so these take no detour, one and two. */
export const LEVELS = { easy: 3, medium: 4, hard: 5 };

export type Level = keyof typeof LEVELS;

/** An edition of English, or the player's own file. */
export type Words = 1 | 2 | "list";

export interface Puzzle {
  /** A day of the calendar, a numbered puzzle, one of the player's list, or one of edition 1. */
  kind: "day" | "no" | "list" | "old";
  /** A day's seed is its date, as in 20270131. Other puzzles have up to seven digits. */
  seed: number;
  level: Level;
}

export const FIRST_DAY = 20260101;

export function isLevel(value: unknown): value is Level {
  return typeof value === "string" && Object.hasOwn(LEVELS, value);
}

export function wordsOf({ kind }: Puzzle): Words {
  return kind === "list" ? "list" : kind === "old" ? 1 : 2;
}

function timeOf(day: number): number {
  return Date.UTC(Math.floor(day / 10000), (Math.floor(day / 100) % 100) - 1, day % 100);
}

function dayAt(time: number): number {
  return Number(new Date(time).toISOString().slice(0, 10).replaceAll("-", ""));
}

function isDay(seed: number): boolean {
  return seed >= 10_000_000 && seed < 99_990_000 && dayAt(timeOf(seed)) === seed;
}

export function today(): number {
  const now = new Date();
  return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export function dayBefore(day: number): number {
  return dayAt(timeOf(day) - 1);
}

export function daysFromFirst(day: number): number {
  return Math.abs(timeOf(day) - timeOf(FIRST_DAY)) / 86_400_000;
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 9_999_999);
}

export function dateOf(day: number, dateStyle: "long" | "medium"): string {
  return new Date(timeOf(day)).toLocaleDateString("en-GB", { dateStyle, timeZone: "UTC" });
}

export function titleOf({ seed, level }: Puzzle): string {
  return `${isDay(seed) ? dateOf(seed, "long") : `Puzzle ${seed}`} · ${level}`;
}

export function hashOf({ kind, seed, level }: Puzzle): string {
  return kind === "old" ? `#${level}-${seed}` : `#${level}-${kind}-${seed}`;
}

export function fromHash(hash: string): Puzzle | undefined {
  const [, level, kind = "old", seed] = /^#(\w+)-(?:(day|no|list)-)?(\d{1,8})$/.exec(hash) ?? [];
  if (!isLevel(level) || (kind === "day" && !isDay(Number(seed)))) return undefined;
  return { kind: kind as Puzzle["kind"], seed: Number(seed), level };
}
