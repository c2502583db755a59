import type { IncomingMessage, ServerResponse } from 'node:http';
import send from 'send';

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
