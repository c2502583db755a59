import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { isValues, type Values } from '#core/settings/field.ts';
import { leavesFolder } from '../../library/game-files.ts';
import { readJsonFile } from '../../validation/json-file.ts';

export const isOutside = (address: string): boolean => /^(https?:)?\/\//i.test(address);

/** A folder and those that hold it, from the nearest. The top is `.`. */
export const foldersFrom = (folder: string): string[] =>
  folder === '.' ? ['.'] : [folder, ...foldersFrom(posix.dirname(folder))];

/** A game's files as they came, by their paths. */
export class SourceFolder {
  private readonly spellings: ReadonlyMap<string, string>;

  constructor(
    readonly folder: string,
    readonly paths: readonly string[],
  ) {
    this.spellings = new Map(
      paths.flatMap((path) => [[path.toLowerCase(), path] as const]).concat(paths.map((path) => [path, path])),
    );
  }

  /** The path as the folder spells it. What lies in node_modules is not listed, but is found. */
  find(path: string): string | undefined {
    const listed = this.spellings.get(path) ?? this.spellings.get(path.toLowerCase());
    if (listed || leavesFolder(path) || !/(^|\/)node_modules\//.test(path)) return listed;
    return statSync(join(this.folder, path), { throwIfNoEntry: false })?.isFile() ? path : undefined;
  }

  /** The file that an address in another file leads to. A site's top may be any folder above, or its `public`. */
  resolve(address: string, from: string): string | undefined {
    const path = decodePath(address.trim().replace(/[?#].*/, '')).replaceAll('\\', '/');
    if (isOutside(path)) return undefined;
    const own = posix.dirname(from);
    return (path.startsWith('/') ? foldersFrom(own) : [own])
      .flatMap((top) => [posix.join(top, path), posix.join(top, 'public', path)])
      .map((candidate) => this.find(candidate))
      .find(Boolean);
  }

  text(path: string): string {
    return new TextDecoder().decode(readFileSync(join(this.folder, path)));
  }

  size(path: string): number {
    return statSync(join(this.folder, path)).size;
  }

  /** The object in another tool's file. The game can do without it, so a file that is absent or broken gives an empty one. */
  json(path: string): Values {
    try {
      const value = readJsonFile(join(this.folder, path));
      return isValues(value) ? value : {};
    } catch {
      return {};
    }
  }

  /** The file of this name that lies beside another, or else nearest above it. */
  nearest(name: string, from: string): string | undefined {
    return foldersFrom(posix.dirname(from))
      .map((folder) => this.find(posix.join(folder, name)))
      .find(Boolean);
  }
}
