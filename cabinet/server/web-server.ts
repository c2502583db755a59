import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { linkPath, PAGE_ROLES } from '#core/protocol/clients.ts';
import { CHALLENGE_PATH } from '#core/protocol/upkeep.ts';
import { CALL_PATH, WIRE } from '#core/protocol/wire.ts';
import { commandLine } from '../kernel/client.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Log } from '../kernel/log.ts';
import type { Admission } from './admission.ts';
import type { ClientLinks } from './client-links.ts';
import type { Answerer } from './listener.ts';
import type { Pages } from './pages.ts';

/** Sends each request to the pages, a page's link or the calls. */
export class WebServer implements Answerer {
  constructor(
    private readonly admission: Admission,
    private readonly hub: Hub,
    private readonly pages: Pages,
    private readonly link: ClientLinks,
    private readonly log: Log,
  ) {}

  answer(request: IncomingMessage, response: ServerResponse): void {
    this.route(request, response).catch((error) => {
      this.log.error(`The request for ${request.url} failed`, error);
      response.destroy();
    });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const role = PAGE_ROLES.find((one) => request.url === linkPath(one));
    if (role && this.admission.admitsDisplay(request)) this.link.accept(role, request, socket, head);
    else socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '/'] = (request.url ?? '/').split('?');
    if (path === CHALLENGE_PATH && this.admission.isForHost(request))
      return void response.writeHead(200, { 'Cache-Control': 'no-store' }).end(this.admission.challenge);
    if (['GET', 'HEAD', 'PUT'].includes(request.method ?? '')) return this.pages.serve(request, response, path);
    if (path !== CALL_PATH || !this.admission.admitsCommand(request)) return void response.writeHead(403).end();
    const { name, args } = WIRE.deserialize(await text(request));
    const reply = await this.hub.call(commandLine(), name, args).then(
      (result) => ({ result }),
      (error) => ({ error }),
    );
    response.end(WIRE.serialize(reply));
  }
}
