/**
 * Lets requests start so that only one can pass the budget. A request's cost is known only at its end, so each that is
 * under way holds back the most that it may cost, and the next waits until what is left is sure to be more than nothing.
 */
export class Cap {
  private spent = 0;
  private dearest = 0;
  private readonly underWay = new Set<{ most: number }>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly budgetUsd = Infinity) {}

  /** Gives the function to call with the request's cost, or nothing if the budget is spent. */
  async admit(mostUsd: number): Promise<((costUsd: number) => void) | undefined> {
    while (this.underWay.size > 0 && this.reaches(this.spent + this.heldBack())) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (this.reaches(this.spent)) return undefined;
    const request = { most: mostUsd };
    this.underWay.add(request);
    return (costUsd) => {
      this.underWay.delete(request);
      this.spent += costUsd;
      this.dearest = Math.max(this.dearest, costUsd);
      for (const wake of this.waiting.splice(0)) wake();
    };
  }

  /** A provider may count more than a request seems to allow, so the first goes alone, and the dearest sets a floor. */
  private heldBack(): number {
    const bound = (most: number): number => (most > 0 && this.dearest === 0 ? Number.MAX_SAFE_INTEGER : most);
    return [...this.underWay].reduce((sum, { most }) => sum + Math.max(bound(most), this.dearest), 0);
  }

  /** Rounded as a run's spending is, so that the run agrees. */
  private reaches(costUsd: number): boolean {
    return Math.round((costUsd - this.budgetUsd) * 1e9) >= 0;
  }
}
