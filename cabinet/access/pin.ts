import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import * as v from 'valibot';
import { message } from '#core/messages/message.ts';
import { PIN_DIGITS, type PinCalls, type PinVerdict } from '#core/protocol/money.ts';
import { Refusal } from '#core/refusal.ts';
import operatorForm from '#schemas/settings/operator.schema.json';
import { ARG, DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Page } from '../kernel/client.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Log } from '../kernel/log.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import type { MenuAccess } from './menu-access.ts';

const SCOPE = 'access';
const PIN = new RegExp(`^\\d{${PIN_DIGITS.min},${PIN_DIGITS.max}}$`);
const [SALT_BYTES, HASH_BYTES] = [16, 32];
const FREE_TRIES = 3;
const WAIT_SECONDS = { first: 5, longest: 900 };

interface StoredPin {
  readonly salt: string;
  readonly hash: string;
}

const hashOf = (pin: string, salt: string) => promisify(scrypt)(pin, salt, HASH_BYTES) as Promise<Buffer>;

/** The PIN that opens the operator menu without a test switch. */
export class Pin implements Feature {
  readonly sections = { operator: operatorForm };
  readonly topics = { pinSet: () => this.stored !== undefined };
  readonly calls: Handlers<PinCalls> = {
    setPin: { roles: STAFF, args: [v.nullable(ARG.text)], run: (pin) => this.setPin(pin) },
    tryPin: { roles: DISPLAY, args: [ARG.id], run: (pin, page) => this.tryPin(pin, page as Page) },
    pinWaitSeconds: { roles: DISPLAY, args: [], run: () => this.waitSeconds() },
  };
  private counted?: number;
  /** On the monotonic clock, which starts with the process: a restart begins the wait again, and the date plays no part. */
  private lastTry = 0;

  constructor(
    private readonly kept: KeptValues,
    private readonly menu: MenuAccess,
    private readonly hub: Hub,
    private readonly log: Log,
  ) {}

  private get stored(): StoredPin | undefined {
    return this.kept.get(SCOPE, 'pin');
  }

  private get wrongTries(): number {
    this.counted ??= this.kept.get<number>(SCOPE, 'wrongTries') ?? 0;
    return this.counted;
  }

  private async setPin(pin: string | null): Promise<void> {
    if (pin === null) this.kept.delete(SCOPE, 'pin');
    else if (PIN.test(pin)) {
      const salt = randomBytes(SALT_BYTES).toString('hex');
      this.kept.set(SCOPE, 'pin', { salt, hash: (await hashOf(pin, salt)).toString('hex') });
    } else throw new Refusal(message('pin-malformed', PIN_DIGITS));
    this.countWrongTries(0);
    this.hub.changed('pinSet');
  }

  private async tryPin(pin: string, page: Page): Promise<PinVerdict> {
    const { stored } = this;
    if (!stored || this.waitSeconds() > 0) return { admitted: false, waitSeconds: this.waitSeconds() };
    // Counted before it is judged, so that pulling the plug gains no try.
    this.countWrongTries(this.wrongTries + 1);
    const admitted = timingSafeEqual(await hashOf(pin, stored.salt), Buffer.from(stored.hash, 'hex'));
    if (admitted) {
      this.countWrongTries(0);
      this.menu.open(page);
    }
    return { admitted, waitSeconds: this.waitSeconds() };
  }

  private waitSeconds(): number {
    if (this.wrongTries < FREE_TRIES) return 0;
    const wait = Math.min(WAIT_SECONDS.first * 2 ** (this.wrongTries - FREE_TRIES), WAIT_SECONDS.longest);
    return Math.max(0, Math.ceil(wait - (performance.now() - this.lastTry) / 1000));
  }

  /** A full disk must not lock out the operator who has come to mend it. */
  private countWrongTries(count: number): void {
    this.counted = count;
    this.lastTry = performance.now();
    try {
      this.kept.set(SCOPE, 'wrongTries', count);
    } catch (error) {
      this.log.warn('The count of wrong PINs could not be saved', error);
    }
  }
}
