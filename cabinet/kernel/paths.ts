import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Loads a package on first use, so that a command pays only for what it needs. */
export const requirePackage = createRequire(import.meta.url);

const PACKAGE_ROOT = dirname(requirePackage.resolve('upright/package.json'));
export const VERSION: string = requirePackage('upright/package.json').version;

export const built = (...parts: string[]): string => join(PACKAGE_ROOT, 'dist', ...parts);

/** The folder that holds all that a cabinet stores. */
export class DataFolder {
  readonly root: string;

  constructor(root = envPaths('upright', { suffix: '' }).data) {
    this.root = resolve(root);
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }
}
