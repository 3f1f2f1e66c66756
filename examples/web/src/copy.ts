// The buttons that copy.

import { byId, element, say } from "./dom";

/** If the browser refuses, the text goes under the button, for the player to copy by hand. */
export async function copy(buttonId: string, text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say("feedback", `${what} copied.`);
  } catch {
    byId(buttonId).parentElement!.after(byId("by-hand"));
    say("by-hand", ["This browser does not allow copying, so here it is:", element("q", "", text)]);
    byId("by-hand").scrollIntoView({ block: "nearest" });
  }
}
