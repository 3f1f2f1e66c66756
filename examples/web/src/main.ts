// Starting up. Each tab's module sets itself up when it is imported.

import { followAddress } from "./address";
import { act } from "./dom";
import "./games";
import "./list";
import { greetNewDay } from "./play";
import { solve } from "./solve";

followAddress();
greetNewDay();
act("summary", solve);
