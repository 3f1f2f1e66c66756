// Starting up. Each tab's module sets itself up when it is imported.

import { followAddress } from "./address";
import "./games";
import "./list";
import { greetNewDay } from "./play";
import { solveFirstPair } from "./solve";
import "./taps";

followAddress();
greetNewDay();
solveFirstPair();
