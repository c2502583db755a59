import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { GameLine } from '#core/protocol/authoring.ts';
import { Refusal } from '#core/refusal.ts';
import { DataFolder } from '../../kernel/paths.ts';
import type { StartOptions } from '../../kernel/start-options.ts';
import { dataFolderOf, serviceOf } from '../connect.ts';
import { printJson } from '../print.ts';
import { withStartOptions } from './start.ts';

const building = () => import('../../authoring/build-game.ts');

async function create(folder: string): Promise<void> {
  const { newGame } = await import('../../authoring/new-game.ts');
  const id = newGame(folder);
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Made the game ${id}. Next:
  upright dev ${quoted}     play it, and see each change as you save
  upright test ${quoted}    run its tests
  upright add ${quoted}     put it on this cabinet`);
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

async function validate(path: string): Promise<void> {
  const { id, version } = (await (await building()).withGame(path, () => {})).manifest;
  console.log(`${id} ${version} is valid.`);
}

async function pack(path: string, { out }: { out?: string }): Promise<void> {
  const [{ withGame }, { zip }] = await Promise.all([building(), import('../../authoring/zip.ts')]);
  await withGame(path, async ({ manifest: { id, version }, files }) => {
    const target = out ?? `${id}-${version.replace(/[^\w.+-]/g, '_')}.zip`;
    await zip(files, target);
    console.log(target);
  });
}

async function add(path: string, _options: unknown, command: Command): Promise<void> {
  const { installGame } = await import('../../authoring/install.ts');
  console.log(await installGame(path, dataFolderOf(command).path('plugins'), serviceOf(command)));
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
  for (const { id, error } of games) if (error) console.log(`\n${id}:\n${error}`);
}

async function test(folder: string, word?: string): Promise<void> {
  const { runTests } = await import('../../authoring/run-tests.ts');
  if (!(await runTests(folder, word))) process.exitCode = 1;
}

export function addAuthoringCommands(program: Command): void {
  program.command('new <dir>').description('make a new game from a small, complete example').action(create);
  withStartOptions(program.command('dev <dir>'))
    .description('play a game in a window, reloading on save (in a scratch data folder, unless --data is given)')
    .action(develop);
  program.command('test <dir> [word]').description("run a game's tests, or those whose path holds a word").action(test);
  program.command('validate <dir|zip>').description('list every problem in a game').action(validate);
  program
    .command('pack <dir>')
    .description('build a game into a zip, and print its name')
    .option('-o, --out <file>', 'the zip to write (default: ID-VERSION.zip)')
    .action(pack);
  program.command('add <dir|zip>').description('install or upgrade a game').action(add);
  program.command('remove <id>').description('remove a game, and keep its scores and settings').action(remove);
  program.command('list').description('list the games').option('--json', 'print JSON').action(list);
}
