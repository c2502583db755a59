import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { isPhaserScript } from '#core/protocol/page-entry.ts';
import { built } from '../../kernel/paths.ts';
import type { GameFile } from '../shipped-files.ts';
import { type Carried, packedLibrary } from './carried-libraries.ts';
import { type PhaserMajor, phaserMajor } from './code-signs.ts';
import type { Page } from './page.ts';
import { isOutside } from './source-folder.ts';

const FOLDER = 'upright-libraries';
const NPM_ADDRESS =
  /\/\/(?:unpkg\.com|cdn\.jsdelivr\.net\/npm|esm\.sh|esm\.run|cdn\.skypack\.dev)\/((?:@[\w.-]+\/)?[\w.-]+)(@[\w.^~-]+)?(\/[^?#]*)?/;
/** Phaser starts with `for...in` loops, which trip over what a page has added to every object. */
const HIDE_ADDITIONS = `
;document.addEventListener('readystatechange', () => {
  for (const name in {}) Object.defineProperty(Object.prototype, name, { enumerable: false });
});`;
const PHASER_BUILDS = ['phaser/dist/phaser.min.js', 'phaser/build/phaser.min.js', 'phaser-ce/build/phaser.min.js'];

/** The npm package that a CDN serves at an address. */
export function packageAt(address: string): { name: string; version: string; path: string } | undefined {
  const [, name, version = '', path = ''] = NPM_ADDRESS.exec(address) ?? [];
  return name ? { name, version, path } : undefined;
}

/** How to give a game a script that it loads from the internet. */
export function offlineAdvice(address: string): string {
  const { name, version } = packageAt(address) ?? {};
  const step = name
    ? `Run "npm install ${name}${version}" in the game's folder`
    : "Save that file in the game's folder";
  return `The game loads ${address}, and a cabinet gives its games no network. ${step}, and add the folder again.`;
}

const fileNameIn = (address: string) => posix.basename(address.replace(/[?#].*/, '')).toLowerCase();

/** Finds a copy of each script that a page names but does not have, and collects the files that must ship for them. */
export class Libraries {
  readonly files = new Map<string, GameFile>();

  constructor(
    private readonly page: Page,
    private readonly code: string,
    /** For a game that gives no sign of its Phaser. */
    private readonly usualPhaser: PhaserMajor,
  ) {}

  /** Where the game will find the script, or undefined if there is no copy. The game's own copy comes first. */
  standInFor(address: string): string | undefined {
    const own = isOutside(address) ? this.ownCopyOf(address) : undefined;
    if (own) return this.ship(own);
    if (isPhaserScript(address)) return this.phaser(address);
    const name = fileNameIn(address).replace(/(\.min)?\.js$/, '');
    if (name === 'p5.sound') return this.carry(name);
    // Version 2 of p5 loads its pictures in another way.
    if (name === 'p5' && !/p5(\.js)?[@/]2\./.test(address)) return this.carry(name);
    return /^jquery(-[\d.]+|-latest)?(\.slim)?$/.test(name) ? this.carry('jquery') : undefined;
  }

  /** For an import that stands for a global, the script that sets it. */
  globalFor(specifier: string): { name: string; script: string } | undefined {
    const { project } = this.page;
    if (/^phaser(-ce)?$/.test(packageAt(specifier)?.name ?? specifier))
      return { name: 'Phaser', script: this.phaser(specifier) };
    const isOldP5 = specifier === 'p5' && /^\D*[01]\./.test(project.needs('p5') ?? '1.');
    return isOldP5 && !project.installed('p5/package.json') ? { name: 'p5', script: this.carry('p5') } : undefined;
  }

  phaser(address = ''): string {
    const { project } = this.page;
    const installed = PHASER_BUILDS.map((path) => project.installed(path)).find(Boolean);
    return installed
      ? this.ship(installed)
      : this.carry(`phaser-${phaserMajor(project, this.code, address) ?? this.usualPhaser}`);
  }

  /** A file of the game's, which may lie in node_modules. */
  ship(path: string): string {
    const shipped = path.replace(/^.*node_modules\//, `${FOLDER}/`);
    this.files.set(shipped, { from: join(this.page.source.folder, path) });
    return shipped;
  }

  ownCopyOf(address: string): string | undefined {
    const { source, project } = this.page;
    const { name, path } = packageAt(address) ?? {};
    if (name && project.installed(`${name}/package.json`)) {
      const { unpkg, jsdelivr, main } = source.json(project.installed(`${name}/package.json`) ?? '');
      const installed = project.installed(posix.join(name, path || String(unpkg ?? jsdelivr ?? main)));
      if (installed) return installed;
    }
    // A name such as index.js says nothing about which script it is.
    const wanted = fileNameIn(address);
    const isTelling = !/^(index|main|app|game|script|bundle|sdk|api)\./.test(wanted);
    return source.paths.find((file) => isTelling && fileNameIn(file) === wanted);
  }

  private carry(name: Carried): string {
    const path = `${FOLDER}/${name}.js`;
    if (this.files.has(path)) return path;
    const library = gunzipSync(readFileSync(built(packedLibrary(name))));
    this.files.set(path, {
      bytes: Buffer.concat([library, Buffer.from(name.startsWith('phaser') ? HIDE_ADDITIONS : '')]),
    });
    return path;
  }
}
