import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { createBirpc } from 'birpc';
import { type WebSocket, WebSocketServer } from 'ws';
import type { PageRole } from '#core/protocol/clients.ts';
import type { PageCalls } from '#core/protocol/service.ts';
import { RESTARTING, type RunEnding } from '#core/protocol/upkeep.ts';
import { WIRE } from '#core/protocol/wire.ts';
import type { Page } from '../kernel/client.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Log } from '../kernel/log.ts';
import type { Screen } from '../kernel/screen.ts';

/** The service's end of the WebSocket to each page. */
export class ClientLinks {
  private readonly server = new WebSocketServer({ noServer: true });

  constructor(
    private readonly hub: Hub,
    private readonly screen: Screen,
    private readonly log: Log,
  ) {}

  accept(role: PageRole, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, socket, head, (webSocket) => this.attach(webSocket, role));
  }

  close(ending: RunEnding): void {
    for (const client of this.server.clients) {
      client.removeAllListeners('message');
      if (ending === 'restart') client.close(RESTARTING);
      else client.terminate();
    }
  }

  private attach(socket: WebSocket, role: PageRole): void {
    const call = (name: string, args: unknown) =>
      this.hub.call(page, name, args).catch((error) => {
        this.log.warn(`A page's call ${name} failed`, error);
        throw error;
      });
    const rpc = createBirpc<PageCalls, object>(
      { call },
      {
        ...WIRE,
        post: (data) => socket.send(data),
        on: (receive) => void socket.on('message', (data) => receive(data.toString())),
        eventNames: ['publish', 'emit'],
        timeout: -1,
      },
    );
    const page: Page = {
      roles: new Set([role]),
      publish: rpc.publish,
      emit: rpc.emit,
      status: rpc.status,
      slowness: rpc.slowness,
    };
    socket.on('error', (error) => this.log.warn('The link to a page failed', error));
    socket.on('close', () => {
      this.hub.disconnect(page);
      this.screen.leave(page);
      rpc.$close();
    });
    this.hub.connect(page);
  }
}
