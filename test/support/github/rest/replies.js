export const ok = (body) => ({ status: 200, body });
export const created = (body) => ({ status: 201, body });
export const noContent = () => ({ status: 204 });

/** One page of a list, with its Link header. `wrap` puts the page inside an object. */
export function page({ world, path, query }, items, shape, wrap = (list) => list) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const current = Math.max(Number(query.page ?? 1), 1);
  const last = Math.ceil(items.length / size);
  const targets = { ...(current > 1 && { prev: current - 1 }), ...(current < last && { next: current + 1, last }) };
  const address = (number) => `${world.url}${path}?${new URLSearchParams({ ...query, page: number })}`;
  const links = Object.entries(targets).map(([relation, number]) => `<${address(number)}>; rel="${relation}"`);
  const body = wrap(items.slice((current - 1) * size, current * size).map((item) => shape(item)));
  return { status: 200, body, headers: links.length > 0 ? { link: links.join(", ") } : {} };
}

export function countedPage(call, key, items, shape) {
  return page(call, items, shape, (list) => ({ total_count: items.length, [key]: list }));
}

/** Applies `since`, `sort` and `direction`. */
export function ordered(items, { since, sort, direction }, defaultDirection) {
  const field = sort === "updated" ? "updatedAt" : "createdAt";
  const recent = items.filter(({ updatedAt }) => !since || Date.parse(updatedAt) >= Date.parse(since));
  recent.sort((one, other) => Date.parse(one[field]) - Date.parse(other[field]) || one.id - other.id);
  return (direction ?? defaultDirection) === "desc" ? recent.reverse() : recent;
}

/** A filter that was left out matches everything. */
export function fits(wanted, actual) {
  return wanted === undefined || wanted === String(actual);
}
