import { webStorage } from '../../web-storage.ts';
import { watchDatabases } from '../scope/databases.ts';
import { wrapMethod } from '../scope/patch.ts';

/** As in Chromium, keys included. */
const LOCAL_STORAGE_CHARACTERS = 5 * 2 ** 20;

export function browserGivesStorage(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/**
 * For a browser that denies storage to frames, as one that blocks third-party cookies may: gives this window the same
 * in memory. Resolves to a function that shares it with a game's page.
 */
export async function standInForStorage(onLocalChange: () => void): Promise<(page: Window) => void> {
  const { default: _, forceCloseDatabase: __, ...databases } = await import('fake-indexeddb');
  const local = webStorage({}, (items) => {
    const characters = Object.entries(items).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
    if (characters > LOCAL_STORAGE_CHARACTERS) throw new DOMException('localStorage is full.', 'QuotaExceededError');
    onLocalChange();
  });
  const globals = { ...databases, localStorage: local, sessionStorage: webStorage({}) };
  const giveTo = (view: Window) => {
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(view, name, { value, writable: true, configurable: true });
  };
  giveTo(window);
  watchDatabases();

  // The library runs in this window, so what a browser does for each page is done here.
  const connections = new Set<IDBDatabase>();
  wrapMethod(IDBFactory.prototype, 'open', (open, _, values) => {
    const request = open(...values) as IDBOpenDBRequest;
    request.addEventListener('success', () => connections.add(request.result));
    return request;
  });
  wrapMethod(IDBDatabase.prototype, 'close', (close, connection) => {
    connections.delete(connection);
    return close();
  });
  const ownClone = structuredClone;
  return (page) => {
    giveTo(page);
    if (page.parent !== window) return;
    // A value that is read must be of the page's own classes.
    globalThis.structuredClone = page.structuredClone.bind(page);
    page.addEventListener('pagehide', () => {
      globalThis.structuredClone = ownClone;
      for (const connection of connections) connection.close();
    });
  };
}
