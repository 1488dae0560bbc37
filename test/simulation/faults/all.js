import { AFTER_MERGE, CI_FAULTS, QUEUE_FAULTS } from "./ci.js";
import { GATE_FAULTS } from "./gates.js";
import * as jobs from "./jobs.js";
import { PEOPLE } from "./people.js";
import { REVIEWER_FAULTS, WHOLE_FAULTS } from "./reviewers.js";
import { SETUPS } from "./setups.js";
import { PLANNER_FAULTS } from "./split.js";
import { WORKER_FAULTS } from "./workers.js";

const TABLES = [
  WORKER_FAULTS,
  PLANNER_FAULTS,
  REVIEWER_FAULTS,
  WHOLE_FAULTS,
  GATE_FAULTS,
  CI_FAULTS,
  QUEUE_FAULTS,
  AFTER_MERGE,
  PEOPLE,
];

export const FAULT_NAMES = [...TABLES, ...Object.values(jobs), ...Object.values(SETUPS)].flatMap(Object.keys);
