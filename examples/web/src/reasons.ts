// Why two words have no ladder.

import type { Dictionary } from "wordladder";
import { counted } from "./dom";

const MOST_ENGLISH_LETTERS = 8;

/** It also says if `begin` is not listed, since that is often a slip of the finger. */
export function whyNoLadder(
  dictionary: Dictionary,
  begin: string,
  end: string,
  isEnglish: boolean,
): string {
  const unlisted = dictionary.has(begin) ? [] : [notListed(begin)];
  return [...new Set([...unlisted, cause(dictionary, begin, end, isEnglish)])].join(" ");
}

function notListed(word: string): string {
  return `“${word}” is not in the word list.`;
}

function cause(dictionary: Dictionary, begin: string, end: string, isEnglish: boolean): string {
  const [first, last] = [begin, end].map((word) => dictionary.letters(word).length);
  if (first !== last) {
    const counts = `“${begin}” has ${counted(first, "letter")} and “${end}” has ${last}`;
    return `${counts}. A move changes a letter, so the two words must be as long as each other.`;
  }
  if (isEnglish && last > MOST_ENGLISH_LETTERS) {
    return `“${end}” has ${last} letters, and the words in this list go up to ${MOST_ENGLISH_LETTERS}.`;
  }
  if (!dictionary.has(end)) return notListed(end);
  const lonely = [begin, end].find((word) => dictionary.neighbors(word).length === 0);
  if (lonely) return `“${lonely}” has no neighbours: no word in the list is one letter from it.`;
  return `No ladder joins “${begin}” and “${end}”. Each has neighbours, but their ladders never meet.`;
}
