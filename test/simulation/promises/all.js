import { onlyReviewedCodeMerges } from "./1-reviewed.js";
import { noAgentApprovesItself } from "./2-no-self-approval.js";
import { noAgentHoldsTheToken } from "./3-token.js";
import { onlyWritersSteer } from "./4-writers.js";
import { survivesAnyKill } from "./5-kill.js";
import { stopsAndSaysWhy } from "./6-stops.js";
import { promptsAreCapped } from "./7-flat-cost.js";

/** Each takes the world and a way to cry foul, and gives handlers for what the world tells. None reads the journal. */
export const PROMISES = [
  onlyReviewedCodeMerges,
  noAgentApprovesItself,
  noAgentHoldsTheToken,
  onlyWritersSteer,
  survivesAnyKill,
  stopsAndSaysWhy,
  promptsAreCapped,
];
