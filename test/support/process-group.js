/** Kills a child that was spawned `detached`, and whatever stayed in its process group. */
export function killGroup(child) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}
