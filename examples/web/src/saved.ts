// The games in localStorage. Later releases must go on reading each version of this format.

import { hashOf, isLevel, type Level, type Puzzle } from "./puzzles";

const KEY = "wordladder";
const VERSION = 3;
const MOST_GAMES = 5000;

export interface Attempt {
  played: string[];
  hints: number;
  gaveUp: boolean;
  /** The hints given: a move such as "cold cord", or a word to go back to. Each is charged once. */
  hinted?: string[];
}

/** The first attempt, which is the one that scores. Version 1 had only its first three fields. */
export interface Progress extends Attempt {
  /** The day on which it was begun. Version 2 did not have this. */
  startedOn?: number;
  /** The day on which it was solved. */
  solvedOn?: number;
  /** The latest replay. */
  again?: Attempt;
}

interface Saved {
  /** The level that the player last chose. Playing a friend's link does not change it. */
  level: Level;
  /** By the puzzle's link, oldest first. */
  games: Record<string, Progress>;
  /** 0 if nothing is stored. */
  version: number;
  fault?: "damaged" | "newer";
}

/** Games that could not be stored. They last until a reload. */
const unstored = new Map<string, Progress>();
/** So do the games on each of the player's own lists, which wait here while another is in use. */
const byList = new Map<string, Map<string, Progress>>();
let listGames = new Map<string, Progress>();

function isAttempt(game: Partial<Progress> | null): boolean {
  const isWords = (words: unknown): boolean =>
    Array.isArray(words) && words.every((word) => typeof word === "string");
  return (
    isWords(game?.played) &&
    isWords(game?.hinted ?? []) &&
    Number.isSafeInteger(game?.hints) &&
    Number(game?.hints) >= 0 &&
    typeof game?.gaveUp === "boolean" &&
    (game.again === undefined || isAttempt(game.again))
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

export function load(): Saved {
  const fresh: Saved = { version: 0, level: "medium", games: {} };
  const text = stored();
  if (text === null) return fresh;
  try {
    const { version, level, games }: Saved = JSON.parse(text);
    if (version > VERSION) return { ...fresh, fault: "newer" };
    const sound = Object.entries(games).filter(([, game]) => isAttempt(game));
    const fault = sound.length < Object.keys(games).length ? "damaged" : undefined;
    if (version >= 1 && isLevel(level)) {
      return { version, level, games: Object.fromEntries(sound), fault };
    }
  } catch {
    // Not even JSON of the right shape.
  }
  return { ...fresh, fault: "damaged" };
}

/** Reads afresh before it writes, since another tab may have played. Returns whether it was kept. */
function store(level?: Level, change?: [link: string, progress: Progress]): boolean {
  const saved = load();
  if (saved.fault === "newer") return false;
  const others = Object.entries(saved.games).filter(([link]) => link !== change?.[0]);
  const games = Object.fromEntries([...others, ...(change ? [change] : [])].slice(-MOST_GAMES));
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, level: level ?? saved.level, games }),
    );
    return true;
  } catch {
    return false;
  }
}

/** With no level, it only notes that the player has been here. */
export function saveLevel(level?: Level): void {
  store(level);
}

/** Returns false if a game that should be stored could not be. */
export function save(puzzle: Puzzle, progress: Progress): boolean {
  const link = hashOf(puzzle);
  if (puzzle.kind === "list") listGames.set(link, progress);
  else if (store(undefined, [link, progress])) unstored.delete(link);
  else unstored.set(link, progress);
  return !unstored.has(link);
}

export function allGames(): Record<string, Progress | undefined> {
  return { ...load().games, ...Object.fromEntries([...unstored, ...listGames]) };
}

/** Brings back the games of a list. `id` is the same for the same file with the same options. */
export function useListGames(id: string): void {
  listGames = byList.get(id) ?? new Map();
  byList.set(id, listGames);
}
