import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Problem } from '../../validation/explain.ts';
import { BUNDLED_ENTRY, type Bundle, bundle, PLAIN_SCRIPT, SCRIPT } from '../bundle.ts';
import { syntaxErrors } from '../script-errors.ts';
import { shippedFiles } from '../shipped-files.ts';
import { type BuiltPage, buildPage } from '../web/build-page.ts';
import { pageForModule } from '../web/kind.ts';
import { PAGE, Page } from '../web/page.ts';
import type { SourceFolder } from '../web/source-folder.ts';
import { findEntry } from './entry.ts';
import type { NamedFiles } from './named-files.ts';

const WEB_ENTRY = { pattern: /\.(m?[jt]s|html?)$/i, kind: 'an .html page, or a .ts or .js file' };

export interface CodeCheck {
  readonly source: SourceFolder;
  readonly named: NamedFiles;
  /** What is wrong with the manifest's entry is added to this. */
  readonly inManifest: Problem[];
  readonly quick: boolean;
}

async function bundleIfNeeded({ folder, paths }: SourceFolder, entry: string, quick: boolean): Promise<Bundle | null> {
  const isLone = PLAIN_SCRIPT.test(entry) && paths.filter((path) => SCRIPT.test(path)).length === 1;
  if (!SCRIPT.test(entry) || (quick && isLone)) return null;
  const bundled = await bundle(folder, entry, paths);
  return bundled.needless && bundled.errors.length === 0 ? null : bundled;
}

/** Builds the code that a manifest names, or resolves to null if its entry is wrong. */
export async function buildCode(
  { kind, entry: written }: Manifest,
  { source, named, inManifest, quick }: CodeCheck,
): Promise<BuiltPage | null> {
  if (kind === 'web') {
    const path = named.find(written, ['entry'], inManifest, WEB_ENTRY);
    if (path === null) return null;
    return buildPage(PAGE.test(path) ? new Page(source, path) : pageForModule(source, path), { usualPhaser: 4 });
  }
  const entry = findEntry(source.folder, written, named, inManifest);
  if (entry === null) return null;
  const bundled = await bundleIfNeeded(source, entry.file, quick);
  return {
    entry: bundled ? BUNDLED_ENTRY : entry.file,
    files: shippedFiles(source.folder, source.paths, named.found, bundled, entry.file),
    errors: bundled?.errors ?? (await Promise.all(entry.scripts.map(syntaxErrors))).flat(),
  };
}
