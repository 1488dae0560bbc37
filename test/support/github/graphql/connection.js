/** Pages a list by GitHub's rules: nodes need `first` or `last`, not both, and at most 100. */
export function connection(items, { first, last, after, before }, name) {
  const size = first ?? last;
  if (first && last)
    throw new Error(`Passing both \`first\` and \`last\` to paginate the \`${name}\` connection is not supported.`);
  if (size > 100)
    throw new Error(`Requesting ${size} records on the \`${name}\` connection exceeds the limit of 100 records.`);
  const all = items.map((node, index) => ({ node, index, cursor: btoa(String(index)) }));
  const between = all.slice(after ? Number(atob(after)) + 1 : 0, before ? Number(atob(before)) : undefined);

  function edges() {
    if (size === undefined || size === null) {
      throw new Error(
        `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`,
      );
    }
    return last ? between.slice(-last) : between.slice(0, first);
  }
  return {
    totalCount: items.length,
    edges,
    nodes: () => edges().map(({ node }) => node),
    pageInfo: () => ({
      hasPreviousPage: edges()[0]?.index > 0,
      hasNextPage: edges().at(-1)?.index < items.length - 1,
      startCursor: edges()[0]?.cursor ?? null,
      endCursor: edges().at(-1)?.cursor ?? null,
    }),
  };
}
