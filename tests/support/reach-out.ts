import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { fixture } from '../fixtures/games.ts';

export const reachOut = readFileSync(fixture('reach-out.js'), 'utf8');
/** The stage deletes this class. A game that gets it back must still be stopped by the browser. */
export const KEEP_WEBRTC = 'globalThis.KeptPeerConnection = RTCPeerConnection';

/** A TCP and a UDP port on this machine, which count what arrives. */
export async function listen() {
  const heard = { tcp: 0, udp: 0 };
  const server = createServer((request, response) =>
    response
      .setHeader('Content-Type', request.url === '/' ? 'text/html' : 'text/javascript')
      .end(request.url === '/' ? '' : reachOut),
  ).on('connection', () => heard.tcp++);
  const socket = createSocket('udp4').on('message', () => heard.udp++);
  await Promise.all([once(server.listen(0, '127.0.0.1'), 'listening'), once(socket.bind(0, '127.0.0.1'), 'listening')]);
  onTestFinished(() => {
    server.close().closeAllConnections();
    socket.close();
  });
  return { heard, ports: { tcp: (server.address() as { port: number }).port, udp: socket.address().port } };
}
