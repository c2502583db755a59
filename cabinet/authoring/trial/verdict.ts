import { unescape as decodePath } from 'node:querystring';
import { offlineAdvice } from '../web/libraries.ts';
import type { Sighting } from './trial-run.ts';

/** Browsers and their helpers ask for these by themselves. */
const NEVER_MISSED = /(^|\/)(favicon\.\w+|cordova\.js|[\w.-]*\.(map|appcache|webmanifest))$/i;
/** No compiled engine starts without these. */
const ENGINE_FILE = /\.(wasm|pck|data|unityweb|mem)(\.(gz|br))?$/i;
const CODE_FILE = /\.(m?js|json)$/i;
const NOT_LOADED = /^(\S+) could not be loaded\./;
/** What any page meets without a network, a speaker or a service worker, and how Emscripten starts its loop. */
const SHRUGGED_OFF =
  /Failed to fetch$|ServiceWorker|NotAllowedError|NotSupportedError|AbortError|SimulateInfiniteLoop|^Uncaught unwind/m;
const ADVERTS = /google|gtag|analytics|facebook|twitter|doubleclick|cloudflareinsights|addthis|disqus/i;
const MOST_OF_A_KIND = 5;
const STACK_LINES = 4;

export interface Verdict {
  /** Why the game cannot be played, or undefined if it can. */
  readonly fault?: string;
  /** What went wrong, the likeliest cause first. */
  readonly findings: readonly string[];
}

const someOf = (lines: readonly string[]) =>
  lines.length > MOST_OF_A_KIND
    ? [...lines.slice(0, MOST_OF_A_KIND), `There are ${lines.length - MOST_OF_A_KIND} more like these.`]
    : lines;

const shortStack = (stack: string) =>
  stack
    .split('\n')
    .filter((line) => !line.includes('_upright/'))
    .slice(0, STACK_LINES)
    .join('\n');

/** Judges a trial run. A picture that is blank for no reason that was seen refuses only a stranger's game. */
export function verdictOn({ failure, troubles, missing, shot, moved }: Sighting, isStranger: boolean): Verdict {
  const files = missing.filter((path) => !NEVER_MISSED.test(path)).map((path) => decodePath(path));
  const outside = troubles
    .flatMap((text) => NOT_LOADED.exec(text)?.[1] ?? [])
    .filter((address) => /^(http|ws)s?:/.test(address));
  const scripts = outside.filter((address) => /\.m?js\b|@\d|\/npm\//.test(address) && !ADVERTS.test(address));
  const errors = troubles.filter((text) => !text.includes(' could not be loaded. ') && !SHRUGGED_OFF.test(text));
  const inGame = [...someOf(files.map((path) => `The file ${path} is missing.`)), ...someOf(errors.map(shortStack))];
  const findings = [...someOf(scripts.map(offlineAdvice)), ...inGame];
  const lacksCode = scripts.length > 0 || files.some((path) => CODE_FILE.test(path));

  if (failure) return { fault: 'it fails as it starts', findings: [shortStack(failure), ...findings] };
  if (files.some((path) => ENGINE_FILE.test(path))) return { fault: 'a file of its engine is missing', findings };
  if (!shot && (isStranger || lacksCode || errors.length > 0)) return { fault: 'its picture stays blank', findings };
  if (!moved && (errors.length > 0 || (isStranger && lacksCode)))
    return { fault: 'it stops at its first picture, and answers no button', findings };
  const hosts = [...new Set(outside.map((address) => address.split('/')[2]))].join(', ');
  const offline = hosts ? [`It plays without what it asks of ${hosts}, since a game has no network.`] : [];
  return { findings: [...(shot ? [] : ['Its picture was blank.']), ...inGame, ...offline] };
}
