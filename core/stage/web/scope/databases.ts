import { STORAGE_LIMIT_MB } from '../../../protocol/web-games.ts';
import { broadcast, onBroadcast } from './channel.ts';
import { wrapMethod } from './patch.ts';

const written = () => broadcast({ type: 'database written' });

/** Tells the stage when IndexedDB has changed, and refuses to add to a database that is past the limit. */
export function watchDatabases(): void {
  let full: readonly string[] = [];
  onBroadcast((message) => {
    if (message.type === 'full') full = message.names;
  });
  wrapMethod(IDBDatabase.prototype, 'transaction', (begin, _, values) => {
    const transaction = begin(...values) as IDBTransaction;
    if (transaction.mode !== 'readonly') transaction.addEventListener('complete', written);
    return transaction;
  });
  for (const name of ['open', 'deleteDatabase'] as const)
    wrapMethod(IDBFactory.prototype, name, (ask, _, values) => {
      const request = ask(...values) as IDBOpenDBRequest;
      if (name === 'deleteDatabase') request.addEventListener('success', written);
      else request.addEventListener('upgradeneeded', () => request.transaction?.addEventListener('complete', written));
      return request;
    });
  for (const name of ['add', 'put'] as const)
    wrapMethod(IDBObjectStore.prototype, name, (write, store, values) => {
      if (!full.includes(store.transaction.db.name)) return write(...values);
      throw new DOMException(`A game's databases can hold ${STORAGE_LIMIT_MB} MB.`, 'QuotaExceededError');
    });
}
