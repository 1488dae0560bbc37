import type { Started } from "../core/events.js";
import type { JobLimits, Observations } from "../core/observations.js";
import type { Run } from "../core/run.js";
import type { CommitStyle } from "../content/reports/commits.js";
import type { Settings } from "../config/settings.js";
import { JournalWriter } from "./journal-writer.js";
import type { Ports, PullRequests, Stories } from "./ports.js";
import { Status } from "./status.js";
import { TreeContext } from "./tree/context.js";

export interface DriveOptions {
  ports: Ports;
  settings: Settings;
  job: JobLimits;
  /** Aborts when the process is told to stop. */
  signal: AbortSignal;
  /** Begins a new run. Without it, the journal's newest run goes on. */
  start?: Started;
}

/** What a step is given while this job holds the run's lock. */
export class RunContext extends TreeContext<Ports> {
  readonly status: Status = new Status(this);
  readonly journal: JournalWriter = new JournalWriter(this.ports, this.settings, (events) =>
    this.status.showAfter(events),
  );
  readonly seen: Observations;
  readonly signal: AbortSignal;
  /** The job before this one died, and no phase has begun since. */
  followsDeath = this.ports.journal.wasLeftLocked === true;

  constructor({ ports, settings, job, signal }: DriveOptions) {
    super(ports, settings);
    this.signal = signal;
    this.seen = { now: ports.clock.now(), job, listenedAt: 0, landing: { baseTries: 0, refusals: [] } };
  }

  get run(): Run {
    if (!this.journal.run) throw new Error("The journal has no run, and none was started.");
    return this.journal.run;
  }

  override noteRefusedHosts(all: string[]): void {
    const hosts = all.filter((host) => !this.run.refusedHosts.includes(host));
    if (hosts.length > 0) this.journal.defer({ type: "hosts-refused", hosts });
  }

  get pullRequests(): PullRequests {
    if (!this.ports.pullRequests) throw new Error("A run with a branch needs the port for pull requests.");
    return this.ports.pullRequests;
  }

  get stories(): Stories {
    if (!this.ports.stories) throw new Error("A run that is split needs the port for stories.");
    return this.ports.stories;
  }

  get commitStyle(): CommitStyle {
    return { signOff: this.settings.signOff, owner: this.ports.pullRequests?.owner, title: this.seen.people?.title };
  }
}
