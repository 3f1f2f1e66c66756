// The Play tab.

import { type Game, isOver, type Judged, linkTo, showGame } from "./board";
import { act, byId, counted, say } from "./dom";
import { ask } from "./engine";
import { fromHash, hashOf, isLevel, nameOf, type Puzzle, randomSeed, today } from "./puzzles";
import { load, save } from "./saved";

const DAMAGED = "Your saved game could not be read, so this one starts afresh.";
const input = byId<HTMLInputElement>("word");

let puzzle: Puzzle;
let game: Game | undefined;
let isEnglish = true;
/** Asking again for the same hint is free. */
let lastHint = "";

function judge(played: string[], solution: string[]): Promise<Judged> {
  return ask("judge", played, solution[0], solution[solution.length - 1]);
}

function isSound({ verdict }: Judged): boolean {
  return verdict === "ok" || verdict === "unfinished";
}

function update(next: Game): void {
  showGame((game = next));
  const { played, hints, gaveUp } = next;
  if (isEnglish && !save(puzzle, { played, hints, gaveUp })) {
    say("notice", "This browser allows no storage, so a reload will lose the game.");
  }
}

async function start(next: Puzzle): Promise<void> {
  [puzzle, lastHint, input.value] = [next, "", ""];
  byId("levels").querySelector<HTMLInputElement>(`[value=${puzzle.level}]`)!.checked = true;
  // Today's has the bare address, so that a bookmark brings a new puzzle each day.
  const hash = puzzle.seed === today() || !isEnglish ? "" : hashOf(puzzle);
  history.replaceState(null, "", location.pathname + location.search + hash);
  say("feedback", "");

  const solution = await ask("puzzle", puzzle.seed, puzzle.level);
  if (!solution) {
    showGame((game = undefined));
    byId("puzzle-name").textContent = nameOf(puzzle);
    return say("feedback", "No words were found in this list that are far enough apart.", true);
  }
  let progress = isEnglish ? load().games[hashOf(puzzle)] : undefined;
  let judged = progress && (await judge(progress.played, solution).catch(() => undefined));
  if (!progress || !judged?.rungs.length || !isSound(judged)) {
    if (progress) say("notice", DAMAGED);
    progress = { played: [solution[0]], hints: 0, gaveUp: false };
    judged = await judge(progress.played, solution);
  }
  update({ ...progress, puzzle, solution, judged, isEnglish });
}

/** The puzzle that the address names, or else today's. */
export async function openAddress(): Promise<void> {
  const [saved, linked] = [load(), fromHash(location.hash)];
  const isBadLink = location.hash !== "" && !linked;
  const faults = [
    isBadLink && "That link names no puzzle, so here is today’s.",
    saved.isDamaged && DAMAGED,
  ];
  say("notice", faults.filter(Boolean).join(" "));
  await start(linked ?? { seed: today(), level: saved.level });
}

export async function useList(english: boolean): Promise<void> {
  isEnglish = english;
  await start(puzzle);
}

function refusal({ verdict, rungs }: Judged): string {
  const [before, { word, letters }] = rungs.slice(-2);
  const changes = letters.filter((letter, at) => letter !== before.letters[at]).length;
  if (verdict === "notAWord") return `“${word}” is not in the word list.`;
  if (letters.length !== before.letters.length) {
    return `“${word}” has ${counted(letters.length, "letter")}, and needs ${before.letters.length}.`;
  }
  if (verdict === "repeated" || changes === 0) return `You have already played “${word}”.`;
  return `“${word}” changes ${changes} letters of “${before.word}”. Change just one.`;
}

function finish(): void {
  say("feedback", "");
  byId("score").focus();
}

async function move(now: Game, word: string): Promise<void> {
  const judged = await judge([...now.played, word], now.solution);
  if (!isSound(judged)) {
    if (!input.value) input.value = word;
    if (input.value === word) input.select();
    return say("feedback", refusal(judged), true);
  }
  const played = judged.rungs.map((rung) => rung.word);
  update({ ...now, played, judged });
  if (judged.verdict === "ok") return finish();
  say("feedback", `${played.at(-1)}: ${counted(played.length - 1, "move")} so far.`);
}

async function undo(now: Game): Promise<void> {
  if (now.played.length === 1) return say("feedback", "There is nothing to undo.");
  const played = now.played.slice(0, -1);
  update({ ...now, played, judged: await judge(played, now.solution) });
  say("feedback", `Back to “${played.at(-1)}”.`);
}

async function hint(now: Game): Promise<void> {
  const word = await ask("hint", now.played, now.judged.goal.word);
  if (!word) return say("feedback", "Every way on from here repeats a word. Undo a move.");
  const given = JSON.stringify([now.played, word]);
  update({ ...now, hints: now.hints + Number(given !== lastHint) });
  [lastHint, input.value] = [given, word];
  say("feedback", `Try “${word}”.`);
  input.focus();
}

async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say("feedback", `${what} copied.`);
  } catch {
    say("feedback", `This browser does not allow copying, so here it is: ${text}`);
  }
}

function whilePlaying(action: (now: Game) => Promise<void> | void): void {
  act("feedback", () => (game && !isOver(game) ? action(game) : undefined));
}

function switchTo(change: Partial<Puzzle>): void {
  act("feedback", () => {
    say("notice", "");
    return start({ ...puzzle, ...change });
  });
}

byId("move").onsubmit = (event) => {
  event.preventDefault();
  const word = input.value.trim();
  input.value = "";
  if (word) whilePlaying((now) => move(now, word));
};
byId("undo").onclick = () => whilePlaying(undo);
byId("hint").onclick = () => whilePlaying(hint);
byId("give-up").onclick = () =>
  whilePlaying((now) => {
    update({ ...now, gaveUp: true });
    finish();
  });
byId("copy").onclick = () => copy(byId<HTMLTextAreaElement>("result").value, "Result");
byId("link").onclick = () => game && copy(linkTo(game), "Link");
byId("today").onclick = () => switchTo({ seed: today() });
byId("another").onclick = () => switchTo({ seed: randomSeed() });
byId("levels").onchange = ({ target }) => {
  const level = (target as HTMLInputElement).value;
  if (isLevel(level)) switchTo({ level });
};
