export async function loopMain(a: string[]): Promise<number> {
  return a.length;
}
