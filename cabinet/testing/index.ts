import type { Launch } from '#core/protocol/stage.ts';
import { Refusal } from '#core/refusal.ts';
import { defaultOf, type Field, isValues, rowsOf, type Values } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { NO_FORM, plainLaunch } from '../authoring/trial/launch.ts';
import { problemText } from '../validation/explain.ts';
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
  const form: Field = manifest[name] ?? NO_FORM;
  const values = withDefaults(form, given) as Values;
  const problems = formProblems(form, values).map(({ path, message }) =>
    problemText({ path: [name, ...path], message }),
  );
  if (problems.length > 0) throw new Refusal(problems.join('\n'));
  return values;
}

function launchOf(manifest: Manifest, folder: string, given: Api.PlayOptions): Launch {
  const { min, max } = manifest.players;
  const plain = plainLaunch(manifest, folder);
  const { mode = plain.mode, players = min, freePlay = plain.freePlay, seed = plain.seed, storage: saves = {} } = given;
  if (players < min || players > max) throw new Refusal(`players: the manifest allows from ${min} to ${max}.`);
  return {
    ...plain,
    ...{ mode, players, freePlay, seed, saves },
    options: filledIn('options', manifest, given.options),
    settings: filledIn('settings', manifest, given.settings),
  };
}

export const playGame: typeof Api.playGame = async <State>(folder: string, options: Api.PlayOptions = {}) => {
  const { stage, manifest } = await HeadlessStage.build(folder);
  try {
    await stage.openStopped(options.size ?? SMALLEST_AREA);
    const game = new ScriptedGame<State>(stage, manifest, launchOf(manifest, stage.folder, options));
    await game.start();
    return game;
  } catch (error) {
    await stage.close();
    throw error;
  }
};
