import { queuesOnlyWhatMayMerge } from "./1-queue.js";
import { revertsOnlyWhatBroke } from "./1-reverts.js";
import { onlyReviewedCodeMerges } from "./1-reviewed.js";
import { gatesFindACleanHome } from "./2-home.js";
import { noAgentApprovesItself } from "./2-no-self-approval.js";
import { refusedContentIsDropped } from "./3-refused.js";
import { noAgentHoldsTheToken } from "./3-token.js";
import { holdsHold } from "./4-holds.js";
import { dependenciesComeFirst } from "./4-order.js";
import { reviewsCountAsSaid } from "./4-reviews.js";
import { storiesHaveAuthority } from "./4-split.js";
import { onlyWritersSteer } from "./4-writers.js";
import { survivesAnyKill } from "./5-kill.js";
import { questionsAreAnsweredOnce } from "./5-questions.js";
import { storiesAreOpenedOnce } from "./5-stories.js";
import { tellsOfABrokenBase } from "./6-broken-base.js";
import { tellsWhoIsNeeded } from "./6-needs-you.js";
import { parentsFinish } from "./6-parents.js";
import { shipsForATrueReason } from "./6-shipped.js";
import { stopsAndSaysWhy } from "./6-stops.js";
import { waitsForATrueReason } from "./6-waits.js";
import { promptsAreCapped } from "./7-flat-cost.js";

/** The checks of each promise. A check takes the world and a way to cry foul, and gives handlers for what it is told. */
export const PROMISES = [
  [onlyReviewedCodeMerges, revertsOnlyWhatBroke, queuesOnlyWhatMayMerge],
  [noAgentApprovesItself, gatesFindACleanHome],
  [noAgentHoldsTheToken, refusedContentIsDropped],
  [onlyWritersSteer, holdsHold, reviewsCountAsSaid, dependenciesComeFirst, storiesHaveAuthority],
  [survivesAnyKill, questionsAreAnsweredOnce, storiesAreOpenedOnce],
  [stopsAndSaysWhy, shipsForATrueReason, waitsForATrueReason, tellsWhoIsNeeded, parentsFinish, tellsOfABrokenBase],
  [promptsAreCapped],
];
