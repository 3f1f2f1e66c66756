// The games in localStorage. Later releases must go on reading each version of this format.

import { hashOf, isLevel, type Level, type Puzzle } from "./puzzles";

const KEY = "wordladder";
const VERSION = 1;
const MOST_GAMES = 100;

export interface Progress {
  played: string[];
  hints: number;
  gaveUp: boolean;
}

interface Saved {
  version: typeof VERSION;
  level: Level;
  /** By the puzzle's link, oldest first. */
  games: Record<string, Progress>;
}

function isProgress(game: Partial<Progress> | null): boolean {
  return (
    Array.isArray(game?.played) &&
    game.played.every((word) => typeof word === "string") &&
    Number.isSafeInteger(game.hints) &&
    Number(game.hints) >= 0 &&
    typeof game.gaveUp === "boolean"
  );
}

/** Where the browser allows no storage, nothing is found and nothing is kept. */
function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function load(): Saved & { isDamaged?: true } {
  const fresh: Saved = { version: VERSION, level: "medium", games: {} };
  try {
    const saved: Saved = JSON.parse(stored() ?? JSON.stringify(fresh));
    const isSound = isLevel(saved.level) && Object.values(saved.games).every(isProgress);
    if (saved.version === VERSION && isSound) return saved;
  } catch {
    // Not even JSON of the right shape.
  }
  return { ...fresh, isDamaged: true };
}

/** Returns whether it was kept. */
export function save(puzzle: Puzzle, progress: Progress): boolean {
  const others = Object.entries(load().games).filter(([link]) => link !== hashOf(puzzle));
  const games = Object.fromEntries([...others, [hashOf(puzzle), progress]].slice(-MOST_GAMES));
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, level: puzzle.level, games }));
    return true;
  } catch {
    return false;
  }
}
