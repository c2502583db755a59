import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import type { RemoteCalls } from '#core/protocol/service.ts';
import { Refusal } from '#core/refusal.ts';
import { PendingInstall } from '../library/pending-install.ts';
import { withGame, writeGame } from './build-game.ts';
import type { BuiltGame } from './shipped-files.ts';

/** Builds a folder or zip beside the installed games, and has the cabinet swap it in. Resolves to what happened. */
export async function installGame(path: string, plugins: string, service: RemoteCalls): Promise<string> {
  let replaced: string | null = null;
  const deliver = async (game: BuiltGame) => {
    // The build would take the place of its own source.
    if (existsSync(plugins) && realpathSync(path).startsWith(realpathSync(plugins) + sep))
      throw new Refusal(`${path} is in the cabinet's plugins folder, so it is installed already.`);
    const install = PendingInstall.open(plugins);
    try {
      writeGame(game, install.incoming, { flush: true });
      ({ replaced } = await service.installGame(install.name));
    } finally {
      install.close();
    }
  };
  const { id, version } = (await withGame(path, deliver)).manifest;
  return replaced === null ? `Installed ${id} ${version}.` : `Replaced ${id} ${replaced} with ${version}.`;
}
