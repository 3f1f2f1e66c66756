import type { DictionaryOptions } from "wordladder";

/** The recipes of docs/letters.md. */
export const LANGUAGES: Record<string, DictionaryOptions & { rules?: string[] }> = {
  Other: {},
  Catalan: { ignoreAccents: true, rules: ["ç", "l·l", "ŀl=l·l"] },
  Dutch: { ignoreAccents: true, rules: ["ij", "ĳ=ij"] },
  French: { ignoreAccents: true, rules: ["œ=o e", "æ=a e"] },
  German: { rules: ["ß=s s"] },
  Greek: { ignoreAccents: true },
  Hebrew: { rules: ["ך=כ", "ם=מ", "ן=נ", "ף=פ", "ץ=צ"] },
  Hindi: { graphemes: true },
  Korean: { jamo: true },
  Persian: { lettersOnly: true, rules: ["\u200c=", "ي=ی", "ك=ک"] },
  Russian: { ignoreAccents: true, rules: ["й"] },
  Spanish: { ignoreAccents: true, rules: ["ñ"] },
  Thai: { graphemes: true },
  Turkish: { turkic: true, rules: ["â=a", "î=i", "û=u"] },
};
