import { join, posix } from 'node:path';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { type Bundle, SCRIPT } from './bundle.ts';

export type GameFile = { readonly from: string } | { readonly bytes: Uint8Array };

export const asJson = (value: unknown): GameFile => ({ bytes: Buffer.from(JSON.stringify(value)) });

export const PICTURE_FILE = /\.(svg|png|jpe?g|webp|gif)$/i;
/** What only the author's tools read. */
export const PROJECT_FILE = /^(package(-lock)?\.json|tsconfig.*\.json|[^/]+\.zip)$/;
const SOURCE_FOLDER = /^(tools|tests?|dist)\//;
/** Vite and its Phaser templates serve this folder from the top. */
const PUBLIC_FOLDER = /^public\//;

/** The files that a cabinet serves, by path. `named` holds those that the manifest and its content point at. */
export function shippedFiles(
  folder: string,
  paths: readonly string[],
  named: ReadonlySet<string>,
  bundled: Bundle | null,
  entry: string,
): Map<string, GameFile> {
  const staysWhereItIs = (path: string): boolean => {
    if (path.startsWith('assets/')) return true;
    if (SCRIPT.test(path)) return bundled === null;
    if (named.has(path)) return true;
    if (PUBLIC_FOLDER.test(path) || PROJECT_FILE.test(path)) return false;
    return bundled === null || !(SOURCE_FOLDER.test(path) || bundled.inputs.has(path));
  };
  const served = (path: string, as = path): [string, GameFile] => [as, { from: join(folder, path) }];
  // A project whose entry is in src/ was usually served from there.
  const assets = posix.join(posix.dirname(entry), 'assets/');
  return new Map([
    ...paths.filter((path) => path.startsWith(assets)).map((path) => served(path, path.replace(assets, 'assets/'))),
    ...paths.filter((path) => PUBLIC_FOLDER.test(path)).map((path) => served(path, path.replace(PUBLIC_FOLDER, ''))),
    ...paths.filter(staysWhereItIs).map((path) => served(path)),
    ...[...(bundled?.outputs ?? [])].map(([path, bytes]): [string, GameFile] => [path, { bytes }]),
  ]);
}

/** A game that has passed every check, as the files that a cabinet serves. */
export interface BuiltGame {
  readonly manifest: Manifest;
  readonly files: ReadonlyMap<string, GameFile>;
  /** What to try if it then does not run. */
  readonly advice?: string;
  /** For a game that came without a manifest: where its page was, and whether that gave it a title. */
  readonly found?: { readonly page: string; readonly titled: boolean };
}
