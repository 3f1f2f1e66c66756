// Words only ever reach the page as text nodes, so that <b> stays a word.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Leaves alone what is already right, since it may be selected, focused or under a finger. */
export function fill(id: string, ...children: (Node | string)[]): void {
  const next = element("div", "", ...children);
  if (next.innerHTML !== byId(id).innerHTML) byId(id).replaceChildren(...next.childNodes);
}

export type Message = (Node | string)[];

/** Shows a message, which a screen reader also speaks. */
export function say(id: string, message: string | Message, isBad = false): void {
  byId(id).replaceChildren(...[message].flat().filter(Boolean));
  byId(id).classList.toggle("bad", isBad);
}

/** Otherwise a right-to-left word would pull the digits, marks and arrows beside it out of order. */
export function isolated(word: string): Node {
  return element("bdi", "", word);
}

export function joined(words: string[], between: string): Message {
  return words.flatMap((word, at) => [at ? between : "", isolated(word)]);
}

export function ladder(words: string[]): Message {
  return joined(words, " → ");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

let queue = Promise.resolve();

/** Runs the user's actions one at a time and in order, with any failure shown at `messageId`. */
export function act(messageId: string, action: () => Promise<void> | void): void {
  queue = queue.then(action).catch((error: unknown) => say(messageId, messageOf(error), true));
}
