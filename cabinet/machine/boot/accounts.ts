import { spawnSync } from 'node:child_process';

export interface Account {
  readonly uid: number;
  readonly gid: number;
  readonly home: string;
}

function entryIn(database: 'passwd' | 'group', name: string): string[] | null {
  const { status, stdout } = spawnSync('getent', [database, name], { encoding: 'utf8' });
  return status === 0 ? stdout.split(':') : null;
}

export function accountOf(user: string): Account | null {
  const [, , uid, gid, , home] = entryIn('passwd', user) ?? [];
  return home ? { uid: Number(uid), gid: Number(gid), home } : null;
}

export const groupName = (gid: number): string | undefined => entryIn('group', String(gid))?.[0];
