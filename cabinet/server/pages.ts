import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { WEB_STAGE } from '#core/protocol/web-games.ts';
import { PICTURE_TYPES } from '../content/picture-types.ts';
import type { Pictures } from '../content/pictures.ts';
import { built } from '../kernel/paths.ts';
import type { Catalog, InstalledGame } from '../library/catalog.ts';
import type { WebStorage } from '../web-storage/web-storage.ts';
import type { Admission } from './admission.ts';
import { artHeaders, hostHeaders, stageHeaders, webStageHeaders } from './policies.ts';
import { sendFile, stageRuntimeFile } from './send-file.ts';
import { WebGameFiles } from './web-game-files.ts';

const ART = /^\/art\/([^/]+)(\/.+)$/;

/** Serves the files of the host, the stage and the games. */
export class Pages {
  private readonly webFiles = new WeakMap<InstalledGame, WebGameFiles>();

  constructor(
    private readonly admission: Admission,
    private readonly catalog: Catalog,
    private readonly pictures: Pictures,
    private readonly storage: WebStorage,
  ) {}

  async serve(request: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    const stage = this.admission.stageOf(request);
    const staged = stage ? this.catalog.onStage(stage) : undefined;
    const file = (root: string, name: string) => sendFile(request, response, root, name);
    const gameFile = (game: InstalledGame | undefined, name: string) => {
      if (!game) return response.writeHead(404).end();
      const imported = this.pictures.read(game.id, name.slice(1));
      if (!imported) return file(game.folder, game.spell(name));
      return response.writeHead(200, { 'Content-Type': PICTURE_TYPES[extname(name)] }).end(imported);
    };

    if (staged?.summary.kind === 'web') {
      response.setHeaders(new Headers(webStageHeaders(this.admission.origin)));
      if (path.startsWith(WEB_STAGE.storage))
        await this.storage.answer(request, response, staged.id, path.slice(WEB_STAGE.storage.length));
      else if (this.pictures.read(staged.id, path.slice(1))) gameFile(staged, path);
      else await this.filesOf(staged).serve(request, response);
    } else if (request.method === 'PUT') {
      response.writeHead(403).end();
    } else if (stage) {
      response.setHeaders(new Headers(stageHeaders(this.admission)));
      const runtime = stageRuntimeFile(path);
      if (runtime) file(built('stage'), runtime);
      else gameFile(staged, path);
    } else if (this.admission.isForHost(request)) {
      const [, id, name = ''] = ART.exec(path) ?? [];
      response.setHeaders(new Headers(id ? artHeaders() : hostHeaders(this.admission)));
      if (!id) file(built('host'), path);
      else gameFile(extname(name).toLowerCase() in PICTURE_TYPES ? this.catalog.find(id) : undefined, name);
    } else {
      response.writeHead(403).end();
    }
  }

  private filesOf(game: InstalledGame): WebGameFiles {
    const files = this.webFiles.get(game) ?? new WebGameFiles(game.folder, game.manifest.entry);
    this.webFiles.set(game, files);
    return files;
  }
}
