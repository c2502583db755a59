import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type * as Playwright from 'playwright-core';
import { checked, type FromStage, type ToStage } from '#core/protocol/stage.ts';
import { WEB_STAGE } from '#core/protocol/web-games.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { Chromium } from '../../display/chromium.ts';
import { engineSwitches } from '../../display/switches.ts';
import { built, requirePackage } from '../../kernel/paths.ts';
import { spellerFor } from '../../library/game-files.ts';
import { stageHeaders, webStageHeaders } from '../../server/policies.ts';
import { sendFile, stageRuntimeFile } from '../../server/send-file.ts';
import { WebGameFiles } from '../../server/web-game-files.ts';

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

interface Opening {
  readonly size: readonly [width: number, height: number];
  /** An author's own game can do without Chromium's sandbox, which many build servers cannot provide. */
  readonly trusted?: boolean;
  /** Has the page before anything is loaded into it. */
  prepare?(page: Playwright.Page): Promise<void>;
}

/** The fault is this machine's, and says nothing about the game. */
export class CannotTry extends Refusal {}

async function launchBrowser(url: string, chromiumSandbox: boolean): Promise<Playwright.Browser> {
  const display = new Chromium();
  const executablePath = display.locate();
  if (!executablePath) throw new CannotTry(`Chromium was not found. ${display.remedy}`);
  const { chromium }: typeof Playwright = requirePackage(built('playwright', 'lib', 'index.cjs'));
  // As on the cabinet, only the game's own server is in reach.
  const options = { executablePath, chromiumSandbox, args: ['--disable-gpu', ...engineSwitches(url)] };
  return chromium.launch(options).catch((error) => {
    throw new CannotTry(`Chromium did not start. ${messageOf(error).split('\n')[0]}`);
  });
}

/** The cabinet's stage by itself, under the same policies, in a Chromium without a window. */
export class UnseenStage {
  /** The paths that were asked for and are not there. */
  readonly missing = new Set<string>();
  /** How many requests have been answered. */
  requests = 0;
  private readonly server = createServer((request, response) => this.serve(request, response));
  private readonly spell;
  private readonly webFiles;
  private browser?: Playwright.Browser;
  private opened?: Playwright.Page;

  /** `folder` holds the built game. */
  constructor(
    readonly folder: string,
    manifest: Manifest,
    private readonly patienceMs: number,
  ) {
    this.spell = spellerFor(folder);
    this.webFiles = manifest.kind === 'web' ? new WebGameFiles(folder, manifest.entry) : undefined;
  }

  get page(): Playwright.Page {
    if (!this.opened) throw new Error('The game is closed.');
    return this.opened;
  }

  async open({ size: [width, height], trusted = false, prepare }: Opening): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    this.browser = await launchBrowser(origin, !trusted);
    this.opened = await this.browser.newPage({ viewport: { width, height } });
    this.page.setDefaultTimeout(this.patienceMs);
    await prepare?.(this.page);
    await this.page.goto(origin + (this.webFiles ? WEB_STAGE.page : '/'));
    await this.page.evaluate(CONNECT);
  }

  /** Sends messages, and resolves to all that the game has said since the last exchange. */
  async exchange(messages: readonly ToStage[]): Promise<FromStage[]> {
    const answer = this.page.evaluate<unknown[]>(`exchange(${JSON.stringify(messages)})`);
    const heard = await Promise.race([answer, setTimeout(this.patienceMs, null, { ref: false })]);
    if (!heard) throw new Error('The game has stopped answering.');
    return heard.map(checked);
  }

  async close(): Promise<void> {
    this.opened = undefined;
    await this.browser?.close();
    this.server.close();
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    const [path = '/'] = (request.url ?? '/').split('?');
    const runtime = stageRuntimeFile(path);
    response.on('close', () => {
      if (!runtime) this.requests++;
      if (!runtime && response.statusCode === 404) this.missing.add(path.slice(1));
    });
    const { webFiles } = this;
    response.setHeaders(new Headers(webFiles ? webStageHeaders('') : stageHeaders({ origin: "'none'" })));
    if (!webFiles) sendFile(request, response, runtime ? built('stage') : this.folder, runtime ?? this.spell(path));
    // The game starts with nothing stored, and what it stores is dropped.
    else if (path.startsWith(WEB_STAGE.storage)) response.writeHead(request.method === 'GET' ? 404 : 204).end();
    else webFiles.serve(request, response).catch(() => response.destroy());
  }
}
