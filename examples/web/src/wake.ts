// While the page is left alone, the date changes and other tabs save games. Whatever shows either
// is drawn again when the page wakes, or when it hears of a save.

export function onWake(redraw: () => void): void {
  for (const event of ["focus", "storage"]) addEventListener(event, redraw);
  document.addEventListener("visibilitychange", () => document.hidden || redraw());
}
