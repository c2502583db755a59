import { type FSWatcher, watch } from 'node:fs';

/** A new node belongs to root until udev has seen to it. */
const SETTLE_MS = 100;
/** The folder exists only while it has entries. */
const MISSING_RETRY_MS = 1000;

/** Calls back with the names that have come, gone or changed their permissions. Returns a function that stops it. */
export function watchFolder(folder: string, onChange: (names: string[]) => void): () => void {
  const changed = new Set<string>();
  let watcher: FSWatcher | undefined;
  let settling: NodeJS.Timeout | undefined;
  let retry: NodeJS.Timeout | undefined;
  const report = () => {
    settling = undefined;
    const names = [...changed];
    changed.clear();
    // The folder itself may have gone, and its watch with it.
    begin();
    onChange(names);
  };
  const note = (_: string, name: string | null) => {
    changed.add(name ?? '');
    settling ??= setTimeout(report, SETTLE_MS);
  };
  const begin = () => {
    const old = watcher;
    try {
      watcher = watch(folder, note).on('error', () => note('', null));
    } catch {
      watcher = undefined;
      retry = setTimeout(report, MISSING_RETRY_MS);
    }
    old?.close();
  };
  begin();
  return () => {
    watcher?.close();
    clearTimeout(settling);
    clearTimeout(retry);
  };
}
