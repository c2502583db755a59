import { join } from 'node:path';
import type { Launch } from '#core/protocol/stage.ts';
import { defaultOf, type Field, type Values } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { readJsonFile } from '../../validation/json-file.ts';

export const NO_FORM: Field = { type: 'object', properties: {} };

/** A first, free and silent game for the fewest players, with every default. `folder` holds the built game. */
export function plainLaunch(manifest: Manifest, folder: string): Launch {
  const content = Object.entries(manifest.content).map(([id, { file }]) => [id, readJsonFile(join(folder, file))]);
  return {
    mode: 'play',
    players: manifest.players.min,
    freePlay: true,
    seed: 1,
    saves: {},
    options: defaultOf(manifest.options ?? NO_FORM) as Values,
    settings: defaultOf(manifest.settings ?? NO_FORM) as Values,
    content: Object.fromEntries(content),
    volume: { music: 0, effects: 0 },
  };
}
