/**
 * Reads an item that must be there, so that a wrong index fails loudly and never turns into a NaN in a result.
 * @throws {RangeError} If there is none.
 */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}
