/** In the order of the C interface's codes, from -1 down. */
export const CODES = [
  "NULL",
  "ENCODING",
  "LIMIT",
  "MEMORY",
  "ARGUMENT",
  "IO",
  "FORMAT",
  "INTERNAL",
  "GAVE_UP",
] as const;

export type ErrorCode = (typeof CODES)[number];

/** A failure in the library. A value of the wrong type or range is a TypeError or RangeError. */
export class WordladderError extends Error {
  override readonly name = "WordladderError";

  constructor(
    message: string,
    readonly code: ErrorCode,
    /** The line or entry at fault, counting from 1. 0 where none applies. */
    readonly position = 0,
  ) {
    super(message);
  }
}

export function closed(): WordladderError {
  return new WordladderError("it was closed, and cannot be used again", "NULL");
}

/** What a code means in one call. */
export type Causes = Partial<Record<ErrorCode, string>>;

/** Most functions give only a code, which usually means this. */
export const CAUSES: Causes = {
  LIMIT: "a word is over 1024 bytes or letters; shorten it",
  GAVE_UP: "gave up, out of steps; raise `maxSteps`",
};

/** Something that was left out of a list, or a series that is short. */
export interface Warning {
  message: string;
  position: number;
}

/** A message from C, with options as this package spells them. Quoted text is the user's. */
export function renamed(message: string): string {
  const camel = (name: string): string =>
    name.toLowerCase().replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  const cure = message.lastIndexOf('"') + 1;
  return (
    message.slice(0, cure) +
    message
      .slice(cure)
      .replace("`wl_words_load`", "`parse_words`")
      .replace(
        /`(WL_LAYOUT_|WL_DICT_|WL_PUZZLE_)?(\w+)`/g,
        (_, prefix: string | undefined, name: string) =>
          prefix === "WL_LAYOUT_" ? `\`layout: '${camel(name)}'\`` : `\`${camel(name)}\``,
      )
  );
}
