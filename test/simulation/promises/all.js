import { onlyReviewedCodeMerges } from "./1-reviewed.js";
import { noAgentApprovesItself } from "./2-no-self-approval.js";
import { refusedContentIsDropped } from "./3-refused.js";
import { noAgentHoldsTheToken } from "./3-token.js";
import { holdsHold } from "./4-holds.js";
import { onlyWritersSteer } from "./4-writers.js";
import { survivesAnyKill } from "./5-kill.js";
import { shipsForATrueReason } from "./6-shipped.js";
import { stopsAndSaysWhy } from "./6-stops.js";
import { promptsAreCapped } from "./7-flat-cost.js";

/** The checks of each promise. A check takes the world and a way to cry foul, and gives handlers for what it is told. */
export const PROMISES = [
  [onlyReviewedCodeMerges],
  [noAgentApprovesItself],
  [noAgentHoldsTheToken, refusedContentIsDropped],
  [onlyWritersSteer, holdsHold],
  [survivesAnyKill],
  [stopsAndSaysWhy, shipsForATrueReason],
  [promptsAreCapped],
];
