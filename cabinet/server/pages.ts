import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import send from 'send';
import { PICTURE_TYPES } from '../content/picture-types.ts';
import type { Pictures } from '../content/pictures.ts';
import { built } from '../kernel/paths.ts';
import type { Catalog, InstalledGame } from '../library/catalog.ts';
import type { Admission } from './admission.ts';
import { artHeaders, hostHeaders, stageHeaders } from './policies.ts';

const ART = /^\/art\/([^/]+)(\/.+)$/;

/** The file of the stage itself that a path names, or null when it names one of the game's. */
export const stageRuntimeFile = (path: string): string | null =>
  path === '/' ? path : (/^\/_upright(\/.+)/.exec(path)?.[1] ?? null);

/** Left to itself, `send` answers a missing file without our headers, and a stage then sees a network error and not a 404. */
export function sendFile(request: IncomingMessage, response: ServerResponse, root: string, path: string): void {
  send(request, path, { root, cacheControl: false })
    .on('error', ({ status }) =>
      response.headersSent ? response.destroy() : response.writeHead(status, { 'Content-Length': 0 }).end(),
    )
    .pipe(response);
}

/** Serves the files of the host, the stage and the games. */
export class Pages {
  constructor(
    private readonly admission: Admission,
    private readonly catalog: Catalog,
    private readonly pictures: Pictures,
  ) {}

  serve(request: IncomingMessage, response: ServerResponse, path: string): void {
    const stage = this.admission.stageOf(request);
    const file = (root: string, name: string) => sendFile(request, response, root, name);
    const gameFile = (game: InstalledGame | undefined, name: string) => {
      if (!game) return response.writeHead(404).end();
      const imported = this.pictures.read(game.id, name.slice(1));
      if (!imported) return file(game.folder, game.spell(name));
      return response.writeHead(200, { 'Content-Type': PICTURE_TYPES[extname(name)] }).end(imported);
    };

    if (stage) {
      response.setHeaders(new Headers(stageHeaders(this.admission)));
      const runtime = stageRuntimeFile(path);
      if (runtime) file(built('stage'), runtime);
      else gameFile(this.catalog.onStage(stage), path);
    } else if (this.admission.isForHost(request)) {
      const [, id, name = ''] = ART.exec(path) ?? [];
      response.setHeaders(new Headers(id ? artHeaders() : hostHeaders(this.admission)));
      if (!id) file(built('host'), path);
      else gameFile(extname(name).toLowerCase() in PICTURE_TYPES ? this.catalog.find(id) : undefined, name);
    } else {
      response.writeHead(403).end();
    }
  }
}
