import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { UpkeepCalls } from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { Admission } from './admission.ts';
import { readRun, writeRun } from './run-file.ts';

const USUAL_PORT = 19950;
const ANY_PORT = 0;

export interface Answerer {
  answer(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

/** The listening port. It opens before the service is built and stays open over a restart; meanwhile, requests wait. */
export class Listener implements Feature {
  readonly calls: Handlers<Pick<UpkeepCalls, 'keepTicket'>> = {
    keepTicket: { roles: DISPLAY, args: [ARG.id], run: (ticket) => this.keepTicket(ticket) },
  };
  readonly admission = new Admission();
  /** Says who answers from now on. */
  answerWith: (answerer: Answerer) => void = () => {};
  private answerer = this.nextAnswerer();
  private readonly server = createServer(async (request, response) => (await this.answerer).answer(request, response));

  constructor(private readonly data: DataFolder) {
    this.server.on('upgrade', async (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      (await this.answerer).upgrade(request, socket, head);
    });
  }

  /** Where any port will do, the last run's comes first: a page left open is there, and so is that page's storage. */
  async open(port: number | undefined): Promise<void> {
    const last = readRun(this.data);
    const candidates = port ? [port] : [port === undefined ? USUAL_PORT : undefined, last?.port, ANY_PORT];
    let problem: string | null = null;
    for (const candidate of candidates.filter((one) => one !== undefined)) {
      problem = await this.listen(candidate);
      if (!problem) break;
    }
    if (problem) throw new Refusal(`Port ${port} is ${problem}. Choose another with --port, or 0 for any.`);
    this.admission.port = (this.server.address() as AddressInfo).port;
    this.keepTicket(last?.ticket);
  }

  private keepTicket(ticket: string | undefined): string {
    this.admission.ticket = ticket;
    this.announce();
    return this.admission.secret;
  }

  /** Tells the command line where this run is. */
  announce(): void {
    const { port, secret, ticket } = this.admission;
    writeRun(this.data, { port, secret, pid: process.pid, ticket });
  }

  hold(): void {
    this.answerer = this.nextAnswerer();
  }

  close(): void {
    if (!this.server.listening) return;
    this.server.close();
    this.server.closeAllConnections();
    writeRun(this.data, { port: this.admission.port, ticket: this.admission.ticket });
  }

  private nextAnswerer(): Promise<Answerer> {
    return new Promise((resolve) => {
      this.answerWith = resolve;
    });
  }

  private async listen(port: number): Promise<string | null> {
    try {
      await once(this.server.listen(port, '127.0.0.1'), 'listening');
      return null;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
      return code === 'EACCES' ? 'not allowed' : 'in use';
    }
  }
}
