import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import type { RemoteCalls } from '#core/protocol/service.ts';
import { Refusal } from '#core/refusal.ts';
import { PendingInstall } from '../library/pending-install.ts';
import { writeGame } from './build-game.ts';
import type { BuiltGame } from './shipped-files.ts';

/** Throws if the build would take the place of its own source. */
export function refuseIfInstalled(path: string, plugins: string): void {
  if (existsSync(plugins) && existsSync(path) && realpathSync(path).startsWith(realpathSync(plugins) + sep))
    throw new Refusal(`${path} is in the cabinet's plugins folder, so it is installed already.`);
}

/** Writes a game beside the installed ones, and has the cabinet swap it in. Resolves to what happened. */
export async function installGame(game: BuiltGame, plugins: string, service: RemoteCalls): Promise<string> {
  const { id, version } = game.manifest;
  const install = PendingInstall.open(plugins);
  try {
    writeGame(game, install.incoming, { flush: true });
    const { replaced } = await service.installGame(install.name);
    return replaced === null ? `Installed ${id} ${version}.` : `Replaced ${id} ${replaced} with ${version}.`;
  } finally {
    install.close();
  }
}
