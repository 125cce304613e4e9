/**
 * As many of `items` as hold together, given that all of them do not and that none of them do.
 * `holds` is asked only while `mayAsk`. `untried` are those that there was no time for.
 */
export async function narrow<T>(
  items: T[],
  holds: (items: T[]) => Promise<boolean>,
  mayAsk: () => boolean,
): Promise<{ kept: T[]; untried: T[] }> {
  const kept = new Set<T>();
  const untried: T[] = [];
  const add = async (more: T[]): Promise<boolean> => {
    const wanted = new Set([...kept, ...more]);
    if (!(await holds(items.filter((item) => wanted.has(item))))) return false;
    for (const item of more) kept.add(item);
    return true;
  };
  const halve = async (group: T[]): Promise<void> => {
    if (group.length < 2) return;
    const middle = Math.ceil(group.length / 2);
    for (const half of [group.slice(0, middle), group.slice(middle)]) {
      if (!mayAsk()) untried.push(...half);
      else if (!(await add(half))) await halve(half);
    }
  };
  await halve(items);

  // Some hold only with others: a call with its function, or every use of a new name.
  const refused = items.filter((item) => !kept.has(item));
  for (const culprit of refused.length > 1 ? refused : []) {
    if (!mayAsk() || (await add(refused.filter((item) => item !== culprit)))) break;
  }
  return { kept: items.filter((item) => kept.has(item)), untried };
}
