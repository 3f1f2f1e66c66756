// In the worker: tells lists apart, so that each keeps its own games however its file was read.

import { Dictionary, type DictionaryOptions } from "wordladder";

function hashOfWords(dictionary: Dictionary): number {
  let hash = 1;
  for (const word of dictionary) {
    for (const letter of `${word}\n`) hash = Math.imul(hash ^ letter.codePointAt(0)!, 16_777_619);
  }
  return hash;
}

function hasUsualLetters(dictionary: Dictionary): boolean {
  const usual = new Dictionary([]);
  try {
    for (const word of dictionary) {
      if (dictionary.letters(word).join("\n") !== usual.letters(word).join("\n")) return false;
    }
    return true;
  } finally {
    usual.close();
  }
}

/** Its words, and the options for letters if they matter, since other letters give other puzzles. */
export function idOf(dictionary: Dictionary, options: DictionaryOptions): string {
  const { ignoreAccents, turkic, graphemes, jamo, rules = [] } = options;
  const lettering = [ignoreAccents, turkic, graphemes, jamo, ...rules];
  const matters = lettering.some(Boolean) && !hasUsualLetters(dictionary);
  return JSON.stringify([dictionary.size, hashOfWords(dictionary), matters && lettering]);
}
