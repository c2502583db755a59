import * as v from 'valibot';
import { POWER_ACTIONS, type PowerCalls } from '#core/protocol/machine.ts';
import { type Handlers, STAFF } from '../../kernel/calls.ts';
import type { Feature } from '../../kernel/feature.ts';
import type { Log } from '../../kernel/log.ts';
import { tool } from './tool.ts';

const systemctl = tool('systemctl', 'systemd', '--no-ask-password');

/** Through logind. The system then stops the service as it stops any other, so the books are closed in order. */
export class Power implements Feature {
  readonly calls: Handlers<PowerCalls> = {
    checkPower: { roles: STAFF, args: [], run: async () => void (await systemctl('show', '--property=SystemState')) },
    power: {
      roles: STAFF,
      args: [v.picklist(POWER_ACTIONS)],
      run: async (action) => {
        this.log.info(`The operator asked the machine for a ${action}.`);
        await systemctl(action);
      },
    },
  };

  constructor(private readonly log: Log) {}
}
