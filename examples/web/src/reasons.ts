// Why two words have no ladder.

import type { Dictionary } from "wordladder";
import { counted } from "./dom";

function whyUnlisted(dictionary: Dictionary, word: string): string {
  const letters = dictionary.letters(word).length;
  let most = 0;
  for (const listed of dictionary) {
    most = Math.max(most, dictionary.letters(listed).length);
    if (most >= letters) return `“${word}” is not in the word list.`;
  }
  return `“${word}” has ${letters} letters, and the words in this list go up to ${most}.`;
}

export function whyNoLadder(dictionary: Dictionary, begin: string, end: string): string {
  const [first, last] = [begin, end].map((word) => dictionary.letters(word).length);
  if (first !== last) {
    const counts = `“${begin}” has ${counted(first, "letter")} and “${end}” has ${last}`;
    return `${counts}. A move changes a letter, so the two words must be as long as each other.`;
  }
  if (!dictionary.has(end)) return whyUnlisted(dictionary, end);
  const lonely = [begin, end].find((word) => dictionary.neighbors(word).length === 0);
  if (lonely) return `“${lonely}” has no neighbours: no word in the list is one letter from it.`;
  return `No ladder joins “${begin}” and “${end}”. Each has neighbours, but their ladders never meet.`;
}
