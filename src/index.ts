/** The bundle's entry. Each program loads only what it needs, since most starts of the action and the hook have nothing to do. */

export async function action(): Promise<number> {
  return (await import(/* webpackMode: "eager" */ "./action/entry.js")).actionMain();
}

export async function ralph(args: string[]): Promise<number> {
  if (args[0] === "hook") return (await import("./hook/main.js")).hookMain(args.slice(1));
  (await import("./wiring/heap.js")).keepHeapSmall();
  return (await import("./cli/main.js")).cliMain(args);
}

export async function ralphLoop(args: string[]): Promise<number> {
  (await import("./wiring/heap.js")).keepHeapSmall();
  return (await import("./cli/loop/main.js")).loopMain(args);
}
