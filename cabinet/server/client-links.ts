import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { createBirpc } from 'birpc';
import { type WebSocket, WebSocketServer } from 'ws';
import type { HostCalls } from '#core/protocol/service.ts';
import { RESTARTING, type RunEnding } from '#core/protocol/upkeep.ts';
import { REPLACED, WIRE } from '#core/protocol/wire.ts';
import type { ConnectedHost, Hub } from '../kernel/hub.ts';
import type { Log } from '../kernel/log.ts';

/** The service's end of the WebSocket to the host. There is one host: the newest. */
export class HostLink {
  private readonly server = new WebSocketServer({ noServer: true });

  constructor(
    private readonly hub: Hub,
    private readonly log: Log,
  ) {}

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    for (const older of this.server.clients) older.close(REPLACED);
    this.server.handleUpgrade(request, socket, head, (webSocket) => this.attach(webSocket));
  }

  close(ending: RunEnding): void {
    for (const client of this.server.clients) {
      client.removeAllListeners('message');
      if (ending === 'restart') client.close(RESTARTING);
      else client.terminate();
    }
  }

  private attach(socket: WebSocket): void {
    const call = (name: string, args: unknown[]) =>
      this.hub.call(name, args).catch((error) => {
        this.log.warn(`The host's call ${name} failed`, error);
        throw error;
      });
    const rpc = createBirpc<HostCalls, object>(
      { call },
      {
        ...WIRE,
        post: (data) => socket.send(data),
        on: (receive) => void socket.on('message', (data) => receive(data.toString())),
        eventNames: ['publish', 'emit'],
        timeout: -1,
      },
    );
    const host: ConnectedHost = { publish: rpc.publish, emit: rpc.emit, status: rpc.status };
    socket.on('error', (error) => this.log.warn('The link to the host failed', error));
    socket.on('close', () => {
      this.hub.disconnect(host);
      rpc.$close();
    });
    this.hub.connect(host);
  }
}
