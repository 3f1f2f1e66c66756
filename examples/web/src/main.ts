// The tabs, and starting up.

import { act, byId } from "./dom";
import { ask } from "./engine";
import { useEnglish } from "./list";
import { openAddress } from "./play";
import { solve } from "./solve";

const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];

function select(chosen: HTMLElement): void {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")!).hidden = tab !== chosen;
  }
}

tabs.forEach((tab, at) => {
  tab.onclick = () => select(tab);
  tab.onkeydown = ({ key }) => {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
    const next = to === undefined ? undefined : tabs.at(to);
    next?.focus();
    next?.click();
  };
});
select(tabs[0]);

act("notice", async () => {
  await ask("useEnglish");
  await openAddress();
  await solve();
});

// A link names a puzzle of the English list.
addEventListener("hashchange", ({ newURL }) => {
  select(tabs[0]);
  act("notice", async () => {
    await useEnglish();
    history.replaceState(null, "", newURL);
    await openAddress();
  });
});
