import { SECOND } from "../world/clock.js";

/** Nothing can make a last look and a merge one act. What people do this shortly before a merge may be missed. */
export const RACE_MS = 2 * SECOND;

/** The tips of the base that Ralph's last look may have seen. */
export function recentTips({ github, clock }) {
  const isRecent = (index) => clock.now() - github.movedByHandAt[index] < RACE_MS;
  return github.baseTips.slice(github.baseTips.findLastIndex((_, index) => !isRecent(index)));
}
