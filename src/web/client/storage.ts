/** A browser's storage may be full or forbidden. The page then works without it. */
type StorageName = 'localStorage' | 'sessionStorage';

export function recall(storage: StorageName, key: string): string | undefined {
  try {
    return window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(storage: StorageName, key: string, value: string | undefined): void {
  try {
    if (value === undefined) window[storage].removeItem(key);
    else window[storage].setItem(key, value);
  } catch (error) {
    console.warn(`Could not store ${key}`, error);
  }
}
