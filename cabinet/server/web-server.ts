import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CHALLENGE_PATH } from '#core/protocol/upkeep.ts';
import { CALL_PATH, LINK_PATH, WIRE } from '#core/protocol/wire.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Log } from '../kernel/log.ts';
import type { Gate } from './admission.ts';
import type { HostLink } from './client-links.ts';
import type { Answerer } from './listener.ts';
import type { Pages } from './pages.ts';

/** Sends each request to the pages, the host's link or the calls. */
export class WebServer implements Answerer {
  constructor(
    private readonly gate: Gate,
    private readonly hub: Hub,
    private readonly pages: Pages,
    private readonly link: HostLink,
    private readonly log: Log,
  ) {}

  answer(request: IncomingMessage, response: ServerResponse): void {
    this.route(request, response).catch((error) => {
      this.log.error(`The request for ${request.url} failed`, error);
      response.destroy();
    });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (request.url === LINK_PATH && this.gate.admitsDisplay(request)) this.link.accept(request, socket, head);
    else socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '/'] = (request.url ?? '/').split('?');
    if (path === CHALLENGE_PATH && this.gate.isForHost(request))
      return void response.writeHead(200, { 'Cache-Control': 'no-store' }).end(this.gate.challenge);
    if (request.method === 'GET' || request.method === 'HEAD') return this.pages.serve(request, response, path);
    if (path !== CALL_PATH || !this.gate.admitsCommand(request)) return void response.writeHead(403).end();
    const { name, args } = WIRE.deserialize(await text(request));
    const reply = await this.hub.call(name, args).then(
      (result) => ({ result }),
      (error) => ({ error }),
    );
    response.end(WIRE.serialize(reply));
  }
}
