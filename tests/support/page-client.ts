import { once } from 'node:events';
import { createBirpc } from 'birpc';
import { WebSocket } from 'ws';
import { linkPath } from '#core/protocol/clients.ts';
import { remoteCalls } from '#core/protocol/service.ts';
import { WIRE } from '#core/protocol/wire.ts';

/** A page's link to the service, without the page. It does not ask for the screen. */
export async function connectPage(url, role = 'display') {
  const socket = new WebSocket(`ws://${url.host}${linkPath(role)}`, url.hash.slice(1), { origin: url.origin });
  const [topics, events, payloads] = [{}, [], {}];
  const rpc = createBirpc(
    {
      publish: (state) => Object.assign(topics, state),
      emit: (name, payload) => events.push(name) && Object.assign(payloads, { [name]: payload }),
      status: () => null,
    },
    {
      ...WIRE,
      post: (data) => socket.send(data),
      on: (receive) => socket.on('message', (data) => receive(data.toString())),
      timeout: -1,
    },
  );
  socket.on('error', () => {}).on('close', () => rpc.$close());
  await once(socket, 'open');
  return { topics, events, payloads, call: remoteCalls(rpc.call), close: () => socket.close() };
}
