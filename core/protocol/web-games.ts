import type { Mapping } from './key-map.ts';

/** The stage's own files, among a web game's. */
export const WEB_STAGE = {
  page: '/_upright/web.html',
  pageScript: '/_upright/web-page.js',
  workerScript: '/_upright/web-worker.js',
  /** With a part's name after it: GET gives what is kept, and PUT replaces it. */
  storage: '/_upright/storage/',
  /** Has the browser drop all that it holds for the stage. */
  forget: '/_upright/forget',
} as const;

/** In a worker's query, with `classic` or `module`: asks for a script that runs the cabinet's first. */
export const WORKER_PARAMETER = 'upright-worker';

export const workerLoader = (type: string, origin: string, script: string): string =>
  [origin + WEB_STAGE.workerScript, script]
    .map((url) => (type === 'module' ? `import ${JSON.stringify(url)};` : `importScripts(${JSON.stringify(url)});`))
    .join('\n');

export const STORAGE_PARTS = ['local', 'databases'] as const;
export type StoragePart = (typeof STORAGE_PARTS)[number];

/** For each part, as it is written to the disk. */
export const STORAGE_LIMIT_MB = 16;
export const STORAGE_LIMIT_BYTES = STORAGE_LIMIT_MB * 2 ** 20;

export interface MappingCalls {
  /** The controls that a game came with, and the operator's changes to them. */
  gameMapping(game: string): { own: Mapping; changes: Mapping };
  setMapping(game: string, changes: Mapping): void;
}
