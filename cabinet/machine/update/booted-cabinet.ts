import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { message } from '#core/messages/message.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import { built } from '../../kernel/paths.ts';
import { COMMAND } from './places.ts';
import type { DataStep, UpdatedCabinet } from './updater.ts';

const SERVICE = 'upright.service';

export interface Owner {
  readonly uid: number;
  readonly gid: number;
  readonly home: string;
  readonly data: string;
}

const systemctl = (...args: string[]): string => execFileSync('systemctl', args, { encoding: 'utf8' }).trim();
const mainProcess = (): number => Number(systemctl('show', '--property=MainPID', '--value', SERVICE));

/** The cabinet that systemd runs. */
export class BootedCabinet implements UpdatedCabinet {
  constructor(private readonly owner: Owner) {}

  /** By the version that is running, which alone is sure to know its data. */
  backUp(): void {
    const shelf = join(this.owner.data, 'backups');
    try {
      this.asOwner('mkdir', '-p', shelf);
      this.asOwner(COMMAND, '--data', this.owner.data, 'backup', shelf);
    } catch (error) {
      const cause = String(Object(error).stderr ?? '').trim() || messageOf(error);
      throw new Refusal(message('update-no-backup', { cause }));
    }
  }

  stop(): void {
    systemctl('stop', SERVICE);
  }

  start(): () => boolean {
    systemctl('start', SERVICE);
    const started = mainProcess();
    return () => started !== 0 && mainProcess() === started;
  }

  handleData(step: DataStep): void {
    this.asOwner(process.execPath, built('cli', 'upright.cjs'), '--data', this.owner.data, 'updater', step);
  }

  private asOwner(program: string, ...args: string[]): void {
    const { uid, gid, home } = this.owner;
    execFileSync(program, args, { uid, gid, env: { PATH: process.env.PATH, HOME: home }, stdio: 'pipe' });
  }
}
