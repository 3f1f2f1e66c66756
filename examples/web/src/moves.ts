// What a player can do in a game. Each gives the changes to the attempt, if there are any.

import { counted, element, isolated, type Message, say } from "./dom";
import { ask } from "./engine";
import { giveBack, input, setTyped, suggest } from "./entry";
import { type Game, isSound, type Judged } from "./game";
import { wordsOf } from "./puzzles";
import type { Attempt } from "./saved";

export type Change = (Partial<Attempt> & { isSolved?: boolean }) | void;

function quoted(word: string): Node {
  return element("span", "", "“", isolated(word), "”");
}

function refusal({ verdict, rungs }: Judged): Message {
  const [before, { word, letters }] = rungs.slice(-2);
  const changes = letters.filter((letter, at) => letter !== before.letters[at]).length;
  if (verdict === "notAWord") return [quoted(word), " is not in the word list."];
  if (letters.length !== before.letters.length) {
    const has = counted(letters.length, "letter");
    return [quoted(word), ` has ${has}, and needs ${before.letters.length}.`];
  }
  if (verdict === "repeated" || changes === 0)
    return ["You have already played ", quoted(word), "."];
  return [
    quoted(word),
    ` changes ${changes} letters of `,
    quoted(before.word),
    ". Change just one.",
  ];
}

export async function move({ puzzle, attempt, solution }: Game, word: string): Promise<Change> {
  const judged = await ask("judge", wordsOf(puzzle), [...attempt.played, word], solution);
  if (!isSound(judged)) {
    const [needed, given] = judged.rungs.slice(-2).map(({ letters }) => letters.length);
    // The player may have typed on already: the rest of a short word, or the start of another.
    if (given < needed) setTyped(word + input.value);
    else if (input.value === "") giveBack(word);
    return say("feedback", refusal(judged), true);
  }
  const played = judged.rungs.map((rung) => rung.word);
  const moves = played.length - 1;
  say("feedback", [isolated(played[moves]), `: ${counted(moves, "move")} so far.`]);
  return { played, isSolved: judged.verdict === "ok" };
}

export function undo({ attempt }: Game): Change {
  setTyped("");
  if (attempt.played.length === 1) return say("feedback", "There is nothing to undo.");
  say("feedback", ["Back to ", quoted(attempt.played.at(-2)!), "."]);
  return { played: attempt.played.slice(0, -1) };
}

export async function hint({ puzzle, attempt, judged }: Game): Promise<Change> {
  const { played, hints, hinted = [] } = attempt;
  const found = await ask("hint", wordsOf(puzzle), played, judged.goal.word);
  if (!found) return say("feedback", "No hint was found.");
  const [from, next] = found.ladder;
  const [back, asTyped] = [played.length - found.kept, played[found.kept - 1]];
  suggest(back ? "" : next);
  const advice = back ? `Undo ${counted(back, "move")}, back to ` : "Try ";
  say("feedback", [advice, quoted(back ? asTyped : next), "."]);
  const given = back ? from : `${from} ${next}`;
  if (!hinted.includes(given)) return { hints: hints + 1, hinted: [...hinted, given] };
}
