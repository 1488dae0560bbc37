import { SECOND } from "../world/clock.js";

/** Nothing can make a last look and a merge one act. What people do this shortly before a merge may be missed. */
export const RACE_MS = 2 * SECOND;
