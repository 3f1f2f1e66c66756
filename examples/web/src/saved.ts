// The games in localStorage. Later releases must go on reading each version of this format.

import { dayBefore, fromHash, hashOf, isLevel, type Level, type Puzzle, today } from "./puzzles";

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
  /** The day on which each recent daily puzzle was first shown, by its link. */
  shownOn: Record<string, number>;
  /** The player has only looked, so the rules are still shown. */
  isNewcomer?: boolean;
  fault?: "damaged" | "newer";
}

/** Games that could not be stored. They last until a reload. */
const unstored = new Map<string, Progress>();
const unstoredShownOn = new Map<string, number>();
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
  const fresh: Saved = { level: "medium", games: {}, shownOn: {}, isNewcomer: true };
  const text = stored();
  if (text === null) return fresh;
  try {
    const { version, level, games, shownOn, isNewcomer }: Saved & { version: number } =
      JSON.parse(text);
    if (version > VERSION) return { ...fresh, fault: "newer" };
    const sound = Object.entries(games).filter(([, game]) => isAttempt(game));
    const fault = sound.length < Object.keys(games).length ? "damaged" : undefined;
    if (version >= 1 && isLevel(level)) {
      return {
        level,
        games: Object.fromEntries(sound),
        shownOn: { ...shownOn },
        // The page of version 1 did not show the rules.
        isNewcomer: isNewcomer || version < 2,
        fault,
      };
    }
  } catch {
    // Not even JSON of the right shape.
  }
  return { ...fresh, fault: "damaged" };
}

/** Reads afresh before it writes, since another tab may have played. Returns whether it was kept. */
function store(change: (saved: Saved) => Partial<Saved>): boolean {
  const saved = load();
  if (saved.fault === "newer") return false;
  const { level, games, shownOn } = saved;
  try {
    const next = { version: VERSION, level, games, shownOn, ...change(saved) };
    localStorage.setItem(KEY, JSON.stringify(next));
    return true;
  } catch {
    return false;
  }
}

/** With no level, it only notes that the player is no newcomer. */
export function saveLevel(level?: Level): void {
  store(() => (level ? { level } : {}));
}

/** A game is begun when it is first shown. */
export function dayBegun(puzzle: Puzzle): number | undefined {
  const link = hashOf(puzzle);
  return allGames()[link]?.startedOn ?? load().shownOn[link] ?? unstoredShownOn.get(link);
}

/** Only the streak asks when a game was begun, and only until the day after its own. */
export function noteShown(puzzle: Puzzle): void {
  if (puzzle.kind !== "day" || puzzle.seed < today() || dayBegun(puzzle) !== undefined) return;
  const isRecent = ([link]: [string, number]) => (fromHash(link)?.seed ?? 0) >= dayBefore(today());
  const add = ({ shownOn, isNewcomer }: Saved): Partial<Saved> => {
    const recent = Object.fromEntries(Object.entries(shownOn).filter(isRecent));
    return { shownOn: { ...recent, [hashOf(puzzle)]: today() }, isNewcomer };
  };
  // A mere look must not write over what could not be read.
  if (load().fault || !store(add)) unstoredShownOn.set(hashOf(puzzle), today());
}

/** Returns false if a game that should be stored could not be. */
export function save(puzzle: Puzzle, progress: Progress): boolean {
  const link = hashOf(puzzle);
  const add = ({ games }: Saved): Partial<Saved> => {
    const others = Object.entries(games).filter(([other]) => other !== link);
    return { games: Object.fromEntries([...others, [link, progress]].slice(-MOST_GAMES)) };
  };
  if (puzzle.kind === "list") listGames.set(link, progress);
  else if (store(add)) unstored.delete(link);
  else unstored.set(link, progress);
  return !unstored.has(link);
}

export function allGames(): Record<string, Progress | undefined> {
  return { ...load().games, ...Object.fromEntries([...unstored, ...listGames]) };
}

/** Brings back the games of a list. `id` is the same for the same words, however they were read. */
export function useListGames(id: string): void {
  listGames = byList.get(id) ?? new Map();
  byList.set(id, listGames);
}
