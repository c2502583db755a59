import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { WEB_STAGE, WORKER_PARAMETER, workerLoader } from '#core/protocol/web-games.ts';
import { built } from '../kernel/paths.ts';
import { listFiles } from '../library/game-files.ts';
import { withStageScript } from './page-injection.ts';
import { sendFile, stageRuntimeFile } from './send-file.ts';

const ENCODINGS: Readonly<Record<string, string>> = { '.br': 'br', '.gz': 'gzip' };
const PACKED_TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
  '.json': 'application/json',
  '.css': 'text/css',
};
/** A game that brings one of these unpacks its own .gz files. */
const INFLATER = /(^|\/)(pako|fflate)[^/]*\.js$/;
/** A site's pages may have lain this many folders down, as in /user/game/. */
const DEEPEST_BASE = 3;

const loosely = (path: string) => path.normalize().toLowerCase();

/** Serves a web game's files as the servers that it was made for would, and the stage that it runs in. */
export class WebGameFiles {
  private readonly exact: ReadonlySet<string>;
  private readonly spellings: ReadonlyMap<string, string>;
  private readonly topFolders: ReadonlySet<string>;
  /** The folders that the page may take for the top of its site: the game's, then its own and those between. */
  private readonly roots: readonly string[];
  private readonly inflatesItself: boolean;

  /** The folder must not change. */
  constructor(
    private readonly folder: string,
    private readonly entry: string,
  ) {
    const paths = [...listFiles(folder).keys()];
    const above = entry.split('/').slice(0, -1);
    this.exact = new Set(paths);
    this.spellings = new Map(paths.map((path) => [loosely(path), path]));
    this.topFolders = new Set(paths.map((path) => loosely(path.split('/')[0] ?? '')));
    this.roots = ['', ...above.map((_, up) => above.slice(0, above.length - up).join('/'))];
    this.inflatesItself = paths.some((path) => INFLATER.test(loosely(path)));
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(`http://${request.headers.host}${request.url}`);
    const { pathname: path } = url;
    const worker = url.searchParams.get(WORKER_PARAMETER);
    const stageFile = path === '/' ? null : stageRuntimeFile(path);
    // A service worker would outlive the visit, and could answer for the cabinet.
    if (request.headers['service-worker']) return void response.writeHead(403).end();
    if (path === WEB_STAGE.forget)
      return void response.writeHead(204, { 'Clear-Site-Data': '"storage", "cookies"' }).end();
    if (stageFile) return sendFile(request, response, built('stage'), stageFile);
    if (worker) {
      url.search = url.search.replace(new RegExp(`&?${WORKER_PARAMETER}=\\w*`, 'g'), '').replace(/^\?$/, '');
      return void response
        .writeHead(200, { 'Content-Type': 'text/javascript' })
        .end(workerLoader(worker, url.origin, url.href));
    }

    const wanted = posix.normalize(decodePath(path).replaceAll('\\', '/')).slice(1);
    const isPage = /^(i?frame|document)$/.test(String(request.headers['sec-fetch-dest']));
    const file = this.find(wanted) ?? (isPage ? this.pageFor(wanted) : undefined);
    if (file === undefined) return void response.writeHead(404, { 'Content-Length': 0 }).end();
    if (!isPage || !/\.html?$/i.test(file)) return this.send(request, response, file);
    // A page finds its files from its own folder.
    if (loosely(posix.dirname(file)) !== loosely(posix.dirname(wanted.endsWith('/') ? `${wanted}.` : wanted)))
      return void response
        .writeHead(302, { Location: `/${file.split('/').map(encodeURIComponent).join('/')}${url.search}` })
        .end();
    const { type, bytes } = withStageScript(await readFile(join(this.folder, file)));
    response.writeHead(200, { 'Content-Type': type }).end(bytes);
  }

  private spelt(path: string): string | undefined {
    return this.exact.has(path) ? path : this.spellings.get(loosely(path));
  }

  private find(wanted: string): string | undefined {
    const parts = wanted.split('/');
    const bases = this.topFolders.has(loosely(parts[0] ?? '')) ? 0 : Math.min(DEEPEST_BASE, parts.length - 1);
    for (let dropped = 0; dropped <= bases; dropped++)
      for (const root of this.roots)
        for (const packing of ['', ...Object.keys(ENCODINGS)]) {
          const file = this.spelt(posix.join(root, ...parts.slice(dropped)) + packing);
          if (file) return file;
        }
    return undefined;
  }

  private pageFor(wanted: string): string | undefined {
    return wanted === '' ? this.entry : (this.spelt(posix.join(wanted, 'index.html')) ?? this.find(`${wanted}.html`));
  }

  private send(request: IncomingMessage, response: ServerResponse, file: string): void {
    const { ext, name } = posix.parse(file.toLowerCase());
    const isAskedForPacked = loosely(request.url ?? '')
      .split('?')[0]
      ?.endsWith(ext);
    const encoding = ext === '.gz' && this.inflatesItself && isAskedForPacked ? undefined : ENCODINGS[ext];
    if (encoding) {
      response.setHeader('Content-Encoding', encoding);
      response.setHeader('Content-Type', PACKED_TYPES[posix.extname(name)] ?? 'application/octet-stream');
      // A part of a packed file cannot be unpacked.
      request.headers.range = undefined;
    }
    sendFile(request, response, this.folder, `/${encodeURIComponent(file)}`);
  }
}
