import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type * as Playwright from 'playwright-core';
import { checked, type FromStage, type ToStage } from '#core/protocol/stage.ts';
import { Refusal } from '#core/refusal.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { buildGame } from '../authoring/build-game.ts';
import { Chromium } from '../display/chromium.ts';
import { built, requirePackage } from '../kernel/paths.ts';
import { spellerFor } from '../library/game-files.ts';
import { stageHeaders } from '../server/policies.ts';
import { sendFile, stageRuntimeFile } from '../server/send-file.ts';

/** The fake clock runs until it is paused, and can only be paused ahead of itself. */
const PAUSED_AT_MS = 3_600_000;
export const PATIENCE_MS = 60_000;

/** Plays the host's part in the page. The answer to a ping shows that all sent before it has been dealt with. */
const CONNECT = `{
  const { port1, port2 } = new MessageChannel();
  const heard = [];
  postMessage(null, '*', [port2]);
  globalThis.exchange = (messages) => new Promise((resolve) => {
    port1.onmessage = ({ data }) => (data?.type === 'pong' ? resolve(heard.splice(0)) : heard.push(data));
    for (const message of [...messages, { type: 'ping' }]) port1.postMessage(message);
  });
}`;

function findBrowser(): string {
  const display = new Chromium();
  const path = display.locate();
  if (!path) throw new Refusal(`upright/testing needs Chromium. ${display.remedy}`);
  return path;
}

/** The cabinet's stage by itself, under the same policies, in a page whose clock is a fake. */
export class HeadlessStage {
  readonly folder = mkdtempSync(join(tmpdir(), 'upright-'));
  private readonly spell = spellerFor(this.folder);
  private readonly server = createServer((request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const runtime = stageRuntimeFile(path);
    response.setHeaders(new Headers(stageHeaders({ origin: "'none'" })));
    sendFile(request, response, runtime ? built('stage') : this.folder, runtime ?? this.spell(path));
  });
  private browser?: Playwright.Browser;
  private opened?: Playwright.Page;

  get page(): Playwright.Page {
    if (!this.opened) throw new Error('The game is closed.');
    return this.opened;
  }

  async open(source: string, [width, height]: readonly [number, number]): Promise<Manifest> {
    const { manifest } = await buildGame(source, this.folder);
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const { chromium }: typeof Playwright = requirePackage(built('playwright', 'lib', 'index.cjs'));
    this.browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
    this.opened = await this.browser.newPage({ viewport: { width, height } });
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(PAUSED_AT_MS);
    await this.page.goto(`http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`);
    await this.page.evaluate(CONNECT);
    return manifest;
  }

  /** Sends messages, and resolves to all that the game has said since the last exchange. */
  async exchange(messages: readonly ToStage[]): Promise<FromStage[]> {
    const answer = this.page.evaluate<unknown[]>(`exchange(${JSON.stringify(messages)})`);
    const heard = await Promise.race([answer, setTimeout(PATIENCE_MS, null, { ref: false })]);
    if (!heard) throw new Error('The game has stopped answering.');
    return heard.map(checked);
  }

  async close(): Promise<void> {
    this.opened = undefined;
    await this.browser?.close();
    this.server.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
