import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const STAGE_HOST = /^(stage-[a-z0-9]{1,40})\.localhost:(\d+)$/;

function isSame(offered: string | undefined, wanted: string): boolean {
  const [given, expected] = [Buffer.from(offered ?? ''), Buffer.from(wanted)];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** Decides who is asking. Only the cabinet's own display and command line get past it to the service. */
export class Admission {
  readonly secret = randomBytes(24).toString('base64url');
  /** Public, and new for each run. */
  readonly challenge = randomBytes(16).toString('hex');
  /** Known once the server listens. */
  port = 0;
  /**
   * A key that the last admitted page made and holds in its memory alone. That page enters the next run by signing
   * the challenge with it, so whatever listens at the port in between learns nothing that it could use.
   */
  ticket: string | undefined;

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The secret rides in the fragment, which a browser sends to nobody. */
  get displayUrl(): string {
    return `${this.origin}/#${this.secret}`;
  }

  /** A page that points its own name at this machine fails here. */
  isForHost(request: IncomingMessage): boolean {
    return `http://${request.headers.host}` === this.origin;
  }

  /** The name of the stage that the request is for, or null. */
  stageOf(request: IncomingMessage): string | null {
    const [, stage, port] = STAGE_HOST.exec(request.headers.host ?? '') ?? [];
    return stage && Number(port) === this.port ? stage : null;
  }

  admitsDisplay(request: IncomingMessage): boolean {
    const { origin, 'sec-websocket-protocol': offered } = request.headers;
    if (!this.isForHost(request) || origin !== this.origin) return false;
    return isSame(offered, this.secret) || this.isSignedByTicket(offered);
  }

  /** Browsers name an origin on every POST, and the command line never does. */
  admitsCommand(request: IncomingMessage): boolean {
    const { origin, authorization } = request.headers;
    return this.isForHost(request) && origin === undefined && isSame(authorization, `Bearer ${this.secret}`);
  }

  private isSignedByTicket(offered: string | undefined): boolean {
    if (!this.ticket) return false;
    return isSame(offered, createHmac('sha256', this.ticket).update(`${this.port} ${this.challenge}`).digest('hex'));
  }
}
