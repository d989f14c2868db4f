/** A browser's storage may be full or forbidden. The page then works without it. */
type StorageName = 'localStorage' | 'sessionStorage';

export function recall(storage: StorageName, key: string): string | undefined {
  try {
    return window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The values of all the keys that begin so. */
export function recallAll(storage: StorageName, prefix: string): string[] {
  try {
    return Object.entries<string>(window[storage]).flatMap(([key, value]) =>
      key.startsWith(prefix) ? value : [],
    );
  } catch {
    return [];
  }
}

/** Returns whether it could. */
export function remember(storage: StorageName, key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) window[storage].removeItem(key);
    else window[storage].setItem(key, value);
    return true;
  } catch (error) {
    console.warn(`Could not store ${key}`, error);
    return false;
  }
}
