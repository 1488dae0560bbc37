/** What writers have said and done that bears on a merge. None of Ralph's own posts is among it. */

/** When something was said. GitHub's times are whole seconds, so within one only ids of the same `sequence` tell the order. */
export interface Moment {
  at: number;
  sequence: "comments" | "reviews" | "events";
  id: number;
  /** It was said on the issue that the run's is a story of. */
  onParent?: boolean;
}

/** A comment that is no command, or the body of a review that neither approves nor requests changes. */
export interface WritersComment extends Moment {
  /** Changes when it is edited. */
  key: string;
  by: string;
  text: string;
  url: string;
  /** It came in the same second as the label, and the task quotes it. */
  inTask?: boolean;
  /** Someone without write access, such as an App, edited it last. Its `text` is then left out. */
  altered?: boolean;
}

/** An unresolved review thread, as of a writer's newest comment in it. */
export interface OpenThread extends Moment {
  commentId: number;
  by: string;
  url: string;
}

/** A comment of a bot in `review-bots`. It holds nothing itself: the reviewer checks it. */
export interface BotClaim {
  key: string;
  by: string;
  path: string;
  line?: number;
  text: string;
}

export interface HoldLabel {
  name: string;
  on: number;
  /** It is gone, but a writer had put it on, and whoever took it off is none. */
  removed?: Moment & { by: string };
}

export interface HoldFacts {
  /** How often a profile's label has been added to the issue and its parent, or taken off. */
  profileEvents?: number;
  labels: HoldLabel[];
  threads: OpenThread[];
  comments: WritersComment[];
  claims: BotClaim[];
  approvals: Moment[];
  resumes: Moment[];
}
