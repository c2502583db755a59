import { posix } from 'node:path';
import { SCRIPT } from '../bundle.ts';
import { PAGE } from './page.ts';
import type { Project } from './project.ts';
import type { SourceFolder } from './source-folder.ts';

export type PhaserMajor = 2 | 3 | 4;

/** An engine names every key and every class, so only the game's own code says what the game uses. */
const LIBRARY =
  /^(phaser|pixi|three|p5|jquery|howler|kaplay|kaboom|matter|box2d|babylon|createjs|modernizr|hammer|c[23]runtime|tic80|unityloader)|\.(d\.ts|(config|test|spec|framework|loader)\.\w+)$/i;
const LARGEST_READ = 4 * 2 ** 20;
const MOST_READ = 16 * 2 ** 20;

const MAJOR_SIGNS: [PhaserMajor, RegExp][] = [
  [2, /new Phaser\.Game\(\s*[\w.'"%* ]+,|\bgame\.state\.(add|start)\(|Phaser\.(State|Physics\.ARCADE|Keyboard\.[A-Z])/],
  [4, /\.enableFilters\(|\.setTintMode\(|Phaser\.TintModes|\.setLighting\(/],
  // What Phaser 4 no longer has.
  [
    3,
    /\.children\.(iterate|each|entries)\b|\.setTintFill\(|\.(pre|post)FX\b|\.set(Post)?Pipeline\(|\.create(Bitmap|Geometry)Mask\(|Phaser\.(Geom\.Point|Struct\.Set)\b/,
  ],
];

/** The text of the scripts and pages in a file's folder and below, leaving out libraries. */
export function ownCode(source: SourceFolder, beside: string): string {
  const folder = posix.dirname(beside);
  let room = MOST_READ;
  const fits = (size: number) => {
    if (size > Math.min(LARGEST_READ, room)) return false;
    room -= size;
    return true;
  };
  return source.paths
    .filter((path) => (folder === '.' || path.startsWith(`${folder}/`)) && (SCRIPT.test(path) || PAGE.test(path)))
    .filter((path) => !LIBRARY.test(posix.basename(path)) && fits(source.size(path)))
    .map((path) => source.text(path))
    .join('\n');
}

export const usesPhaser = (code: string): boolean => /\bPhaser\.(Game|Scene)\b|['"]phaser(-ce)?['"]/.test(code);

/** Whether scenes use what only the cabinet's own Phaser has. */
export const usesSceneSdk = (code: string): boolean =>
  /['"]upright\/sdk['"]/.test(code) ||
  (usesPhaser(code) && /(?<!window|globalThis|self)\.cabinet\b|\bcabinet\b[\w\s,]*}\s*=\s*this/.test(code));

/** The Phaser that a game was written for, as its version (a range, or an address) or else its code shows. */
export function phaserMajor(project: Project, code: string, address = ''): PhaserMajor | undefined {
  if (/phaser-ce/.test(address) || project.needs('phaser-ce')) return 2;
  const [, stated] =
    /phaser\D{1,12}?([234])(?:\.\d|\/|$)/i.exec(address) ?? /^\D*([234])\b/.exec(project.needs('phaser') ?? '') ?? [];
  return stated ? (Number(stated) as PhaserMajor) : MAJOR_SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
