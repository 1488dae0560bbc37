import { afterEach, expect } from "@jest/globals";
import { startGitHub } from "./github/index.js";

/** Gives a `startGitHub` whose stand-ins are closed after each test, and fail it if they recorded a violation. */
export function useGitHub() {
  const started = [];
  afterEach(async () => {
    const standIns = started.splice(0);
    await Promise.all(standIns.map((github) => github.close()));
    expect(standIns.flatMap((github) => github.violations)).toEqual([]);
  });
  return async (options) => {
    const github = await startGitHub(options);
    started.push(github);
    return github;
  };
}
