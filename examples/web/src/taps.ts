// A tap often moves things. The second half of a double tap must not press whatever has moved
// under the finger. Repeated taps on one control, such as Undo, all count.

const CONTROLS = "a, button, input, label, select, summary, #stage, #graph g.more";
const SAME_PLACE_PIXELS = 30;
const QUICK_MILLISECONDS = 600;

let first: { x: number; y: number; control: Element; timer: AbortSignal } | undefined;

function controlOf({ target }: MouseEvent): Element | null {
  const control = (target as Element).closest(CONTROLS);
  return control instanceof HTMLLabelElement ? control.control : control;
}

function isStray(tap: MouseEvent): boolean {
  if (!first || first.timer.aborted || controlOf(tap) === first.control) return false;
  return Math.hypot(tap.x - first.x, tap.y - first.y) <= SAME_PLACE_PIXELS;
}

function onClick(tap: MouseEvent): void {
  // A click made by the keyboard has a `detail` of 0.
  if (!tap.detail) return;
  if (isStray(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
    first = undefined;
    return;
  }
  const control = controlOf(tap);
  const timer = AbortSignal.timeout(QUICK_MILLISECONDS);
  first = control ? { x: tap.x, y: tap.y, control, timer } : undefined;
}

addEventListener("click", onClick, { capture: true });
// A menu opens, and a text box takes the focus, before there is any click.
addEventListener("mousedown", (tap) => isStray(tap) && tap.preventDefault(), { capture: true });
// Two taps with typing between them are no double tap.
addEventListener("beforeinput", () => (first = undefined));
// A tap leaves :hover on what it touched, even on some phones that claim to have a mouse.
addEventListener("pointerover", ({ pointerType }) => {
  document.body.classList.toggle("mouse", pointerType === "mouse");
});
