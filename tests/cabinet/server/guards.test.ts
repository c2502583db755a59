import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

const service = await startService();
afterAll(() => service.stop());
const { origin, port, hash } = service.url;
const [secret, stage] = [hash.slice(1), `stage-abc.localhost:${port}`];

async function statusOf(method, path, headers) {
  const sent = request(origin + path, { method, headers, agent: false });
  const [response] = await once(sent.end(method === 'POST' ? '{"name":"status","args":[]}' : ''), 'response');
  return response.resume().statusCode;
}

function links(offer, headers, url = service.url) {
  const socket = new WebSocket(`ws://${url.host}/link/display`, offer, { headers });
  return new Promise((resolve) => socket.on('open', () => resolve(true)).on('error', () => resolve(false))).finally(
    () => socket.terminate(),
  );
}

test('it listens on loopback only', () => {
  const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
  const listening = new RegExp(`(\\w+):${hexPort} 0+:0000 0A`, 'g');
  const addresses = [...readFileSync('/proc/net/tcp', 'utf8').matchAll(listening)].map(([, address]) => address);
  expect(addresses).toEqual(['0100007F']);
});

test.each([
  [200, 'the secret', { authorization: `Bearer ${secret}` }],
  [403, 'no secret', {}],
  [403, 'a wrong secret', { authorization: `Bearer ${'x'.repeat(secret.length)}` }],
  [403, "a page's origin", { authorization: `Bearer ${secret}`, origin }],
  [403, 'another host name', { authorization: `Bearer ${secret}`, host: `example.test:${port}` }],
  [403, "a stage's host name", { authorization: `Bearer ${secret}`, host: stage }],
])('a command gets %i with %s', async (code, _, headers) => {
  expect(await statusOf('POST', '/call', headers)).toBe(code);
});

test.each([
  [true, "the secret and the host's origin", secret, { origin }],
  [false, 'a wrong secret', 'none', { origin }],
  [false, 'no origin', secret, {}],
  [false, "a stage's origin", secret, { origin: `http://${stage}` }],
  [false, 'another host name', secret, { origin, host: `example.test:${port}` }],
])('the link opens (%s) with %s', async (opens, _, offer, headers) => {
  expect(await links(offer, headers)).toBe(opens);
});

test('pages are served only under their own host name', async () => {
  expect(await statusOf('GET', '/', {})).toBe(200);
  expect(await statusOf('GET', '/', { host: `example.test:${port}` })).toBe(403);
  expect(await statusOf('GET', '/challenge', { host: `example.test:${port}` })).toBe(403);
});

test('only the owner can read the secret', () => {
  expect(statSync(join(service.data, 'running.json')).mode & 0o077).toBe(0);
});

test('a second start on the same folder, or on the same port, is refused, and the first carries on', async () => {
  const start = (data, ...more) => upright(['start', '--display', 'none', '--data', data, ...more]);
  const [sameFolder, samePort] = await Promise.all([
    start(service.data, '--port', '0'),
    start(scratchFolder(), '--port', port),
  ]);
  expect(sameFolder).toMatchObject({ code: 1, stderr: expect.stringContaining(`(process ${service.child.pid})`) });
  expect(samePort).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });
  expect((await service.cli('status')).stdout).toContain('running, with no display');
});

test('a ticket lets its page into the next run, where the old secret and the old signature do not', async () => {
  const signed = async ({ url }) =>
    createHmac('sha256', 'ticket')
      .update(`${url.port} ${await (await fetch(`${url.origin}/challenge`)).text()}`)
      .digest('hex');
  const first = await startService();
  await first.call.keepTicket('ticket');
  const oldSignature = await signed(first);
  await first.stop('SIGKILL');
  const next = await startService({ data: first.data });
  onTestFinished(() => next.stop());
  const enters = (offer) => links(offer, { origin: next.url.origin }, next.url);
  expect(await enters(await signed(next))).toBe(true);
  for (const offer of [first.url.hash.slice(1), oldSignature, 'ticket']) expect(await enters(offer)).toBe(false);
});
