// Which puzzle is which, and how a link names one.

/** Each level's par. The ends differ in three places, so these take no detour, one and two. */
export const LEVELS = { easy: 3, medium: 4, hard: 5 };

export type Level = keyof typeof LEVELS;

/** A day's seed is its date, as in 20270131. Other puzzles have up to seven digits. */
export interface Puzzle {
  seed: number;
  level: Level;
}

export function isLevel(value: unknown): value is Level {
  return typeof value === "string" && Object.hasOwn(LEVELS, value);
}

function seedOf(day: Date): number {
  return day.getFullYear() * 10000 + (day.getMonth() + 1) * 100 + day.getDate();
}

export function today(): number {
  return seedOf(new Date());
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 9_999_999);
}

export function nameOf({ seed }: Puzzle): string {
  const day = new Date(Math.floor(seed / 10000), (Math.floor(seed / 100) % 100) - 1, seed % 100);
  const isDay = seed >= 10_000_000 && seedOf(day) === seed;
  return isDay ? day.toLocaleDateString("en-GB", { dateStyle: "long" }) : `Puzzle ${seed}`;
}

export function hashOf({ seed, level }: Puzzle): string {
  return `#${level}-${seed}`;
}

export function fromHash(hash: string): Puzzle | undefined {
  const [, level, seed] = /^#(\w+)-(\d{1,8})$/.exec(hash) ?? [];
  return isLevel(level) ? { seed: Number(seed), level } : undefined;
}
