import { freemem } from 'node:os';
import * as v from 'valibot';
import type { Messages } from '#core/messages/message.ts';
import type { SystemCalls, SystemFacts } from '#core/protocol/upkeep.ts';
import systemForm from '#schemas/settings/system.schema.json';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, EVERYONE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Lifecycle } from '../kernel/lifecycle.ts';
import type { Log } from '../kernel/log.ts';
import { type DataFolder, VERSION } from '../kernel/paths.ts';
import type { CabinetDatabase } from '../storage/cabinet-database.ts';
import { cabinetId } from '../storage/cabinet-id.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { RECOVERY_NOTE } from '../storage/notes.ts';
import { freeBytes } from '../storage/spare-folder.ts';
import { readableStack } from './host-stack.ts';
import { descendantsOf, memoryOf } from './process-memory.ts';

/** The service's side of the operator's System page. */
export class System implements Feature {
  readonly sections = { system: systemForm };
  readonly topics = { version: () => VERSION };
  readonly calls: Handlers<SystemCalls> = {
    systemFacts: { roles: STAFF, args: [], run: () => this.facts() },
    recentErrors: { roles: STAFF, args: [], run: () => this.log.recentErrors() },
    logHostError: {
      roles: EVERYONE,
      args: [ARG.text, ARG.text],
      run: (message, stack) => this.log.error(`The page: ${message}`, readableStack(stack)),
    },
    dismissAlert: {
      roles: STAFF,
      args: [ARG.id],
      run: (key) => {
        if (key === 'recovery') this.kept.delete(...RECOVERY_NOTE);
        this.alerts.clear(key);
      },
    },
    endRun: {
      roles: STAFF,
      args: [v.picklist(['restart', 'exit'])],
      run: (ending) => {
        this.log.info(`The operator chose to ${ending}.`);
        this.lifecycle.end(ending);
      },
    },
  };

  constructor(
    private readonly data: DataFolder,
    private readonly database: CabinetDatabase,
    private readonly kept: KeptValues,
    private readonly alerts: Alerts,
    private readonly lifecycle: Lifecycle,
    private readonly log: Log,
  ) {}

  start(): void {
    this.database.events.on('rescued', () => this.tellOfRecovery());
    this.tellOfRecovery();
  }

  private tellOfRecovery(): void {
    const note = this.kept.get<Messages>(...RECOVERY_NOTE);
    if (note) this.alerts.raise('recovery', note);
  }

  private async facts(): Promise<SystemFacts> {
    return {
      cabinetId: cabinetId(this.kept),
      uptimeSeconds: process.uptime(),
      freeDisk: freeBytes(this.data.root),
      memory: {
        service: process.memoryUsage.rss(),
        display: await memoryOf(await descendantsOf(process.pid)),
        free: freemem(),
      },
    };
  }
}
