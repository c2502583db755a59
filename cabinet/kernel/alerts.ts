import { isDeepStrictEqual } from 'node:util';
import type { Messages } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import type { Feature } from './feature.ts';
import type { Hub } from './hub.ts';
import type { Log } from './log.ts';

/** What the operator should know about. Each key stands for one condition. */
export class Alerts implements Feature {
  readonly topics = { alerts: () => [...this.raised].map(([key, message]) => ({ key, message })) };
  private readonly raised = new Map<string, Messages>();

  constructor(
    private readonly hub: Hub,
    private readonly log: Log,
  ) {}

  raise(key: string, message: Messages): void {
    if (isDeepStrictEqual(this.raised.get(key), message)) return;
    this.raised.set(key, message);
    this.log.warn(textOf(message));
    this.hub.changed('alerts');
  }

  clear(key: string): void {
    if (this.raised.delete(key)) this.hub.changed('alerts');
  }
}
