import { join } from 'node:path';
import type { Launch } from '#core/protocol/stage.ts';
import { Refusal } from '#core/refusal.ts';
import { defaultOf, type Field, isValues, rowsOf, type Values } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { problemText } from '../validation/explain.ts';
import { readJsonFile } from '../validation/json-file.ts';
import { formProblems } from '../validation/validate.ts';
import type * as Api from './api.ts';
import { HeadlessStage } from './headless-stage.ts';
import { ScriptedGame } from './scripted-game.ts';

export type { ControlName, PlayedGame, PlayOptions } from './api.ts';

const SMALLEST_AREA = [640, 446] as const;

function withDefaults(field: Field, given: unknown): unknown {
  if (given === undefined) return defaultOf(field);
  if (!isValues(given)) return given;
  return {
    ...given,
    ...Object.fromEntries(rowsOf(field).map(([name, row]) => [name, withDefaults(row, given[name])])),
  };
}

function filledIn(name: 'options' | 'settings', manifest: Manifest, given: Values | undefined): Values {
  const form: Field = manifest[name] ?? { type: 'object', properties: {} };
  const values = withDefaults(form, given) as Values;
  const problems = formProblems(form, values).map(({ path, message }) =>
    problemText({ path: [name, ...path], message }),
  );
  if (problems.length > 0) throw new Refusal(problems.join('\n'));
  return values;
}

function launchOf(manifest: Manifest, folder: string, given: Api.PlayOptions): Launch {
  const { min, max } = manifest.players;
  const { mode = 'play', players = min, freePlay = true, seed = 1, storage: saves = {} } = given;
  if (players < min || players > max) throw new Refusal(`players: the manifest allows from ${min} to ${max}.`);
  const content = Object.entries(manifest.content).map(([id, { file }]) => [id, readJsonFile(join(folder, file))]);
  return {
    ...{ mode, players, freePlay, seed, saves },
    options: filledIn('options', manifest, given.options),
    settings: filledIn('settings', manifest, given.settings),
    content: Object.fromEntries(content),
    volume: { music: 0, effects: 0 },
  };
}

export const playGame: typeof Api.playGame = async <State>(folder: string, options: Api.PlayOptions = {}) => {
  const stage = new HeadlessStage();
  try {
    const manifest = await stage.open(folder, options.size ?? SMALLEST_AREA);
    const game = new ScriptedGame<State>(stage, manifest, launchOf(manifest, stage.folder, options));
    await game.start();
    return game;
  } catch (error) {
    await stage.close();
    throw error;
  }
};
