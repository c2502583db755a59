import * as v from 'valibot';
import type { Clock, ClockCalls } from '#core/protocol/machine.ts';
import { type Handlers, STAFF } from '../../kernel/calls.ts';
import type { Feature } from '../../kernel/feature.ts';
import type { Log } from '../../kernel/log.ts';
import { linesOf, tool } from './tool.ts';

const timedatectl = tool('timedatectl', 'systemd', '--no-ask-password', '--no-pager');
const ZONE = v.pipe(v.string(), v.regex(/^\w[\w/+-]{0,99}$/));
const TIME = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d \d\d:\d\d$/));

async function readClock(): Promise<Clock> {
  const facts = Object.fromEntries(linesOf(await timedatectl('show')).map((line) => line.split('=')));
  const zone = facts.Timezone || 'UTC';
  // Swedish writes a date as ISO 8601 does.
  const time = new Date().toLocaleString('sv-SE', { timeZone: zone, dateStyle: 'short', timeStyle: 'short' });
  return { time, zone, automatic: facts.CanNTP === 'yes' ? facts.NTP === 'yes' : null };
}

/** The machine's time and time zone, through timedated. */
export class MachineClock implements Feature {
  readonly calls: Handlers<ClockCalls> = {
    clock: { roles: STAFF, args: [], run: readClock },
    timeZones: { roles: STAFF, args: [], run: async () => linesOf(await timedatectl('list-timezones')) },
    setTimeZone: { roles: STAFF, args: [ZONE], run: (zone) => this.setZone(zone) },
    setTime: { roles: STAFF, args: [TIME], run: (time) => this.setTime(time) },
    setAutomaticTime: { roles: STAFF, args: [v.boolean()], run: (on) => this.change('set-ntp', String(on)) },
  };

  constructor(private readonly log: Log) {}

  private async setZone(zone: string): Promise<void> {
    await this.change('set-timezone', zone);
    // Node reads the machine's zone again only when this variable is touched. The books' days depend on it.
    delete process.env.TZ;
  }

  private async setTime(time: string): Promise<void> {
    if ((await readClock()).automatic) await this.change('set-ntp', 'false');
    await this.change('set-time', `${time}:00`);
  }

  private async change(command: string, value: string): Promise<void> {
    await timedatectl(command, value);
    this.log.info(`The operator changed the clock: ${command} ${value}`);
  }
}
