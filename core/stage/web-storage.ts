export type Items = Record<string, string>;

/** A stand-in for `localStorage` or `sessionStorage`. `store` sees each change first, and may refuse it by throwing. */
export function webStorage(first: Items, store: (items: Items) => void = () => {}): Storage {
  let items = new Map(Object.entries(first));
  const change = (next: Iterable<readonly [string, string]>) => {
    const changed = new Map(next);
    store(Object.fromEntries(changed));
    items = changed;
    return true;
  };
  const set = (key: unknown, value: unknown) => change([...items, [String(key), String(value)]]);
  const remove = (key: unknown) => change([...items].filter(([name]) => name !== String(key)));
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: (key, value) => void set(key, value),
    removeItem: (key) => void remove(key),
    clear: () => void change([]),
  };
  return new Proxy({} as Storage, {
    has: (_, key) => key in storage || items.has(String(key)),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(String(key)) ? { value: items.get(String(key)), enumerable: true, configurable: true } : undefined,
    get: (_, key) => Reflect.get(storage, key) ?? items.get(String(key)),
    set: (_, key, value) => set(key, value),
    deleteProperty: (_, key) => remove(key),
  });
}
