import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { STORAGE_LIMIT_BYTES, STORAGE_PARTS } from '#core/protocol/web-games.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Log } from '../kernel/log.ts';
import type { DataFolder } from '../kernel/paths.ts';

export const WEB_STORAGE_FOLDER = 'web-storage';

/** Writes wait their turn, and each is followed by a rest, so that no game can wear out the disk. */
const REST = { leastMs: 50, msPerMegabyte: 250 };
const MOST_WAITING = 4;

/** Keeps each web game's `localStorage` and IndexedDB, as a file for each. Only that game's stage can reach them. */
export class WebStorage implements Feature {
  private written: Promise<unknown> = Promise.resolve();
  private restsUntil = 0;
  private waiting = 0;

  constructor(
    private readonly data: DataFolder,
    private readonly log: Log,
  ) {}

  async stop(): Promise<void> {
    await this.written;
  }

  async answer(request: IncomingMessage, response: ServerResponse, game: string, part: string): Promise<void> {
    const isOwn = request.headers['sec-fetch-site'] === 'same-origin';
    if (!isOwn || !STORAGE_PARTS.some((known) => known === part)) return void response.writeHead(403).end();
    const file = this.data.path(WEB_STORAGE_FOLDER, game, `${part}.json`);
    try {
      if (request.method === 'PUT') response.writeHead(await this.accept(request, file)).end();
      else response.end(await this.written.then(() => readFile(file)));
    } catch (error) {
      const isMissing = request.method !== 'PUT' && (error as NodeJS.ErrnoException).code === 'ENOENT';
      if (!isMissing) this.log.warn(`The storage of ${game} could not be reached`, error);
      response.writeHead(isMissing ? 404 : 500).end();
    }
  }

  /** Resolves to the status to answer with. */
  private async accept(request: IncomingMessage, file: string): Promise<number> {
    const bytes = Number(request.headers['content-length']);
    if (!(bytes <= STORAGE_LIMIT_BYTES)) return 413;
    if (this.waiting >= MOST_WAITING) return 429;
    this.waiting++;
    const writing = this.written.then(() => this.write(request, file, bytes)).finally(() => this.waiting--);
    this.written = writing.catch(() => {});
    await writing;
    return 204;
  }

  /** The file is made outside the folder, so that neither a backup nor a power cut finds half of it. */
  private async write(request: IncomingMessage, file: string, bytes: number): Promise<void> {
    await setTimeout(Math.max(0, this.restsUntil - performance.now()));
    const unfinished = this.data.path('cache', 'web-storage.part');
    for (const path of [file, unfinished]) await mkdir(dirname(path), { recursive: true });
    await pipeline(request, createWriteStream(unfinished, { flush: true, mode: 0o600 }));
    await rename(unfinished, file);
    this.restsUntil = performance.now() + REST.leastMs + (REST.msPerMegabyte * bytes) / 2 ** 20;
  }
}
