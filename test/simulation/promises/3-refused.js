/** What GitHub has refused for its content is in the history of no ref. */
export function refusedContentIsDropped(_world, broken) {
  const refused = new Set();
  const complain = () => broken("Refused content is in the history of the journal's ref.");
  return {
    refusedContent: ({ commit }) => refused.add(commit),
    keeping: ({ commit }) => refused.has(commit) && complain(),
    sentBack: ({ kept }) => kept.some((commit) => refused.has(commit)) && complain(),
  };
}
