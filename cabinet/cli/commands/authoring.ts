import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { GameLine } from '#core/protocol/authoring.ts';
import { Refusal } from '#core/refusal.ts';
import type { BuiltGame } from '../../authoring/shipped-files.ts';
import { DataFolder } from '../../kernel/paths.ts';
import type { StartOptions } from '../../kernel/start-options.ts';
import { dataFolderOf, serviceOf } from '../connect.ts';
import { printJson } from '../print.ts';
import { withStartOptions } from './start.ts';

const NO_TRIAL = ['--no-trial', 'do not start the game to see that it runs'] as const;

const building = () => import('../../authoring/build-game.ts');

async function create(folder: string, { web }: { web?: boolean }): Promise<void> {
  const { newGame } = await import('../../authoring/new-game.ts');
  const id = newGame(folder, { web });
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  const check = web ? `validate ${quoted}    check that it runs` : `test ${quoted}    run its tests`;
  const gap = web ? '    ' : '';
  console.log(`Made the game ${id}. Next:
  upright dev ${quoted}${gap}     play it, and see each change as you save
  upright ${check}
  upright add ${quoted}${gap}     put it on this cabinet`);
}

async function develop(folder: string, options: StartOptions, command: Command): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${folder}: there is no such folder. "upright new" makes a game.`);
  const [{ runCabinet }, { devModule }] = await Promise.all([
    import('../../app/run.ts'),
    import('../../authoring/dev.ts'),
  ]);
  const scratch = mkdtempSync(join(tmpdir(), 'upright-dev-'));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const data = new DataFolder(command.optsWithGlobals().data ?? join(scratch, 'data'));
  await runCabinet(data, { ...options, window: true, port: options.port ?? 0 }, devModule(folder, scratch));
}

interface TrialOptions {
  readonly trial: boolean;
}

/** Builds a game, and starts it unseen. What is amiss in one that runs is printed, apart from the command's answer. */
async function withTriedGame(
  path: string,
  { trial }: TrialOptions,
  use: (game: BuiltGame) => string | Promise<string>,
): Promise<void> {
  const [{ withGame }, { tryGame }] = await Promise.all([building(), import('../../authoring/trial/try-game.ts')]);
  await withGame(path, async (checked) => {
    const { game, notes } = trial ? await tryGame(checked, path) : { game: checked, notes: [] };
    console.log(await use(game));
    for (const note of notes) console.error(`Note: ${note}`);
  });
}

function validate(path: string, options: TrialOptions): Promise<void> {
  return withTriedGame(path, options, ({ manifest: { id, version } }) => `${id} ${version} is valid.`);
}

async function pack(path: string, { out }: { out?: string }): Promise<void> {
  const [{ withGame }, { zip }] = await Promise.all([building(), import('../../authoring/zip.ts')]);
  await withGame(path, async ({ manifest: { id, version }, files }) => {
    const target = out ?? `${id}-${version.replace(/[^\w.+-]/g, '_')}.zip`;
    await zip(files, target);
    console.log(target);
  });
}

async function add(path: string, options: TrialOptions, command: Command): Promise<void> {
  const { installGame, refuseIfInstalled } = await import('../../authoring/install.ts');
  const plugins = dataFolderOf(command).path('plugins');
  refuseIfInstalled(path, plugins);
  await withTriedGame(path, options, (game) => installGame(game, plugins, serviceOf(command)));
}

async function remove(id: string, _options: unknown, command: Command): Promise<void> {
  await serviceOf(command).removeGame(id);
  console.log(`Removed ${id}. Its scores and settings are kept.`);
}

async function list({ json }: { json?: boolean }, command: Command): Promise<void> {
  const games = await serviceOf(command).listGames();
  if (json) return printJson(games);
  const { textTable } = await import('../../kernel/tables.ts');
  const stateOf = ({ ok, bundled, version }: GameLine) =>
    ok ? (bundled ? 'bundled' : 'installed') : version ? 'set aside' : 'refused';
  const rows = games.map((game) => [game.id, game.version, game.title, stateOf(game)]);
  process.stdout.write(textTable([['Id', 'Version', 'Title', 'State'], ...rows]));
  for (const { id, error, failure } of games) if (error ?? failure) console.log(`\n${id}:\n${error ?? failure}`);
}

async function test(folder: string, word?: string): Promise<void> {
  const { runTests } = await import('../../authoring/run-tests.ts');
  if (!(await runTests(folder, word))) process.exitCode = 1;
}

export function addAuthoringCommands(program: Command): void {
  program
    .command('new <dir>')
    .description('make a new game from a small, complete example')
    .option('--web', 'make a plain web page, and not a Phaser scene')
    .action(create);
  withStartOptions(program.command('dev <dir>'))
    .description('play a game in a window, reloading on save (in a scratch data folder, unless --data is given)')
    .action(develop);
  program.command('test <dir> [word]').description("run a game's tests, or those whose path holds a word").action(test);
  program
    .command('validate <dir|zip>')
    .description('list every problem in a game, and start it unseen')
    .option(...NO_TRIAL)
    .action(validate);
  program
    .command('pack <dir>')
    .description('build a game into a zip, and print its name')
    .option('-o, --out <file>', 'the zip to write (default: ID-VERSION.zip)')
    .action(pack);
  program
    .command('add <dir|zip>')
    .description('install or upgrade a game, or any web game as it is')
    .option(...NO_TRIAL)
    .action(add);
  program.command('remove <id>').description('remove a game, and keep its scores and settings').action(remove);
  program.command('list').description('list the games').option('--json', 'print JSON').action(list);
}
