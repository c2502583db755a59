import type { Command } from 'commander';
import { moneyText } from '#core/credits/figures.ts';
import type { RemoteCalls } from '#core/protocol/service.ts';
import { Refusal } from '#core/refusal.ts';
import { isValues } from '#core/settings/field.ts';
import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import { isMoneyKey, refuseAmbiguousMoney } from '../../settings/typed-money.ts';
import { typedValue } from '../../settings/typed-value.ts';
import { readJsonFile, readTextFile } from '../../validation/json-file.ts';
import { serviceOf } from '../connect.ts';
import { printJson } from '../print.ts';

const MOST_NAMED = 20;
const MOST_KEYS = 1000;

/** Only the games can be that many. Going through such a file key by key would hold up the cabinet for seconds. */
function refuseCrowded(group: unknown, path: readonly string[] = []): void {
  if (!isValues(group)) return;
  const [keys, place] = [Object.keys(group), path.join('.')];
  if (keys.length > MOST_KEYS && place !== 'games')
    throw new Refusal(
      `${place || 'The file'} has ${keys.length} keys, and a group of settings has at most ${MOST_KEYS}.`,
    );
  for (const key of keys) refuseCrowded(group[key], [...path, key]);
}

/** A price of 1 is one cent, which whoever meant a dollar should hear at once. */
async function printPrices(service: RemoteCalls): Promise<void> {
  const coins = (await service.getSetting('coins')) as CoinsSettings;
  const [price, first, second, bonus] = [coins.creditPrice, coins.chute1, coins.chute2, coins.bonusAt].map((amount) =>
    moneyText(amount, coins),
  );
  const bonusText = coins.bonusAt > 0 ? ` The bonus comes at ${bonus}.` : '';
  console.log(`A credit costs ${price}. A pulse is worth ${first} in chute 1 and ${second} in chute 2.${bonusText}`);
}

async function printTrial(service: RemoteCalls): Promise<void> {
  if (!(await service.controlsOnTrial())) return;
  console.log(
    'The changed controls are on trial. Follow the banner on the cabinet to show that the operator menu still opens.\n' +
      'The old controls come back after the banner has been up for two minutes.',
  );
}

async function importFile(service: RemoteCalls, file: string): Promise<void> {
  const values = readJsonFile(file);
  try {
    refuseCrowded(values);
    refuseAmbiguousMoney('', readTextFile(file));
    const absent = await service.importSettings(values);
    const named =
      absent.slice(0, MOST_NAMED).join(', ') +
      (absent.length > MOST_NAMED ? ` and ${absent.length - MOST_NAMED} more` : '');
    if (named)
      console.warn(`${file}: left out, because this cabinet has no such game: ${named}. The rest is imported.`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message.replace(/^/gm, () => `${file}: `)}\nNothing was imported.`);
  }
  if (isValues(values) && values.coins) await printPrices(service);
  await printTrial(service);
}

export function addConfigCommand(program: Command): void {
  const config = program.command('config').description('read and change settings');
  config
    .command('get <key>')
    .description('print a setting, or a group of them, such as sound.music or coins')
    .action(async (key: string) => printJson(await serviceOf(config).getSetting(key)));
  config
    .command('set <key> <value>')
    .description('change a setting')
    .action(async (key: string, typed: string) => {
      const service = serviceOf(config);
      refuseAmbiguousMoney(key, typed);
      await service.setSetting(key, typedValue(typed, await service.settingsForm(key)));
      if (isMoneyKey(key) || key === 'coins') await printPrices(service);
      await printTrial(service);
    });
  config
    .command('reset <key>')
    .description('return a setting, or a group of them, to the default')
    .action(async (key: string) => {
      const service = serviceOf(config);
      await service.resetSettings(key);
      await printTrial(service);
    });
  config
    .command('export')
    .description('print every setting')
    .action(async () => printJson(await serviceOf(config).getSetting('')));
  config
    .command('import <file>')
    .description('set what a JSON file names: all of it or, if anything is wrong, none')
    .action((file: string) => importFile(serviceOf(config), file));
}
