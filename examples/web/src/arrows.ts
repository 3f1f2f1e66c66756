// Makes a table of buttons one tab stop, in which the arrow keys move.

const buttonsIn = (parent: Element | null) => [...(parent?.querySelectorAll("button") ?? [])];
const columnOf = (button: Element): number => button.closest("td")!.cellIndex;

/** A row may have no button in this column, and every button must be within reach. */
function nearest(row: Element | null, column: number): HTMLElement | undefined {
  const distance = (button: Element): number => Math.abs(columnOf(button) - column);
  return buttonsIn(row).sort((a, b) => distance(a) - distance(b))[0];
}

function onKey(event: KeyboardEvent): void {
  const from = event.target as HTMLButtonElement;
  const row = from.closest("tr")!;
  const beside = (step: number) => buttonsIn(row)[buttonsIn(row).indexOf(from) + step];
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowLeft: beside(-1),
    ArrowRight: beside(1),
    ArrowUp: nearest(row.previousElementSibling, columnOf(from)),
    ArrowDown: nearest(row.nextElementSibling, columnOf(from)),
  };
  // With Alt or Command, an arrow is the browser's Back or Forward.
  if (!(event.key in moves) || event.altKey || event.metaKey) return;
  event.preventDefault();
  moves[event.key]?.focus({ preventScroll: true });
  moves[event.key]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function withArrowKeys(table: HTMLElement): HTMLElement {
  const stopAt = (stop: EventTarget | null): void => {
    for (const button of buttonsIn(table)) button.tabIndex = button === stop ? 0 : -1;
  };
  stopAt(buttonsIn(table)[0]);
  table.role = "grid";
  table.addEventListener("focusin", ({ target }) => stopAt(target));
  table.onkeydown = onKey;
  return table;
}
