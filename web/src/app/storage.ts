// A browser may refuse storage (blocked cookies, a full disk). Nothing kept here is worth failing for.

/** What `remember` kept under this key in this browser. */
export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`meldroom.${key}`) ?? '') as Value;
  } catch {
    return undefined;
  }
}

/** Keeps a value as JSON; `undefined` forgets it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`meldroom.${key}`);
    else localStorage.setItem(`meldroom.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
