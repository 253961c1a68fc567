const LONGEST_KEY = 500;

/** Copies a text that is to be kept. A slice of a longer text would keep all of that one in memory. */
export const copyText = (text: string): string => ` ${text}`.slice(1);

/** Does the work once for each key, for readers of files that repeat their cells or lines. Its memory is bounded. */
export function memoize<Value, Key = string>(work: (key: Key) => Value, maxKept = 10_000): (key: Key) => Value {
  let cache = new Map<Key, Value>();
  return (key) => {
    const cached = cache.get(key);
    if (cached !== undefined) return cached;
    if (typeof key === "string" && key.length > LONGEST_KEY) return work(key);
    // An old map that is only cleared keeps its later entries alive until a full garbage collection.
    if (cache.size >= maxKept) cache = new Map();
    const copy = typeof key === "string" ? (copyText(key) as Key) : key;
    const value = work(copy);
    cache.set(copy, value);
    return value;
  };
}

/** Does the work once for each object, and keeps the result for as long as that object lives. */
export function memoizeWeakly<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, work(key));
    return cache.get(key) as Value;
  };
}
