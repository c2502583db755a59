import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { recordScores } from '#tests/support/scores.ts';

const DEMO_SECONDS = 14;
const REGULARS = ['ACE', 'ZAP', 'MAX', 'NOVA', 'KIT', 'PIXEL', 'JO', 'COMET', 'REX', 'LUNA', 'OTTO', 'DOT'];

const firstBoards = async ({ service }) =>
  (await service.call.scoreBoards(null)).filter((board, index, all) => all[index - 1]?.game !== board.game);

/** Example scores, so that the tables are seen full. */
export async function fillTables(cabinet) {
  const { call } = cabinet.service;
  for (const { game, table } of await firstBoards(cabinet)) {
    for (const [place, name] of REGULARS.entries()) {
      const id = randomUUID();
      const columns = Object.fromEntries(
        table.columns.map((column) => [column.id, Math.ceil((REGULARS.length - place) / 3)]),
      );
      const score = (REGULARS.length - place) * (table.onePerName ? 2 : 1370);
      await recordScores(call, game, [{ id, player: 1, table: table.id, score, columns }]);
      await call.nameScores(game, [id], name);
    }
  }
}

/** Opens each chain of rows from the menu in view, takes its picture, and comes back. */
async function visitPages(cabinet, shoot, prefix, chains) {
  for (const chain of chains) {
    await cabinet.choose(...chain);
    await cabinet.page.locator('.row, .key-grid, .pattern, .booklet, .page-body > :not(.menu)').first().waitFor();
    await shoot(prefix, ...chain);
    for (const _ of chain) await cabinet.press('option');
  }
}

const OPTION_PAGES = {
  tautology: [['more'], ['more', 'tiles']],
  concentration: [['size'], ['more']],
};

async function gameScreens(cabinet, shoot, { game, table }) {
  await cabinet.openGame(game);
  await shoot(game, 'setup');
  await visitPages(cabinet, shoot, game, [['help'], ...(OPTION_PAGES[game] ?? [])]);
  await cabinet.press('start');
  await cabinet.waitForScreen('game');
  await cabinet.press('right', 'a');
  await cabinet.press('pause');
  await shoot(game, 'paused');
  await visitPages(cabinet, shoot, game, [['about']]);
  await cabinet.press('b');
  await shoot(game, 'playing');
  const scores = [{ player: 1, table: table.id, score: table.onePerName ? 21 : 14_250 }];
  await cabinet
    .stage()
    .evaluate(`import('phaser').then(({ Scene }) => new Scene().cabinet.finish(${JSON.stringify({ scores })}))`);
  await cabinet.waitForScreen('name');
  await cabinet.pressKeys('A', 'B', 'E');
  await shoot(game, 'name');
  await cabinet.press('start');
  await cabinet.page.locator('tr.marked').waitFor();
  await shoot(game, 'scores');
  await cabinet.press('a');
}

async function attractScreens(cabinet, shoot, games) {
  const { call } = cabinet.service;
  const slide = (kind) => cabinet.page.locator(`.attract[data-slide="${kind}"]`).waitFor();
  await call.setSetting('attract', { slideSeconds: 3, demoSeconds: DEMO_SECONDS });
  await cabinet.show();
  for (const { game } of games) {
    await slide('cover');
    await shoot(game, 'cover');
    await slide('demo');
    await delay((DEMO_SECONDS - 3) * 1000);
    await shoot(game, 'demo');
    await slide('scores');
    await shoot(game, 'best');
  }
  await call.setSetting('attract.slideSeconds', 60);
}

export async function playerScreens(cabinet, shoot) {
  const games = await firstBoards(cabinet);
  await shoot('attract');
  await cabinet.openGame('tautology');
  await cabinet.press('b');
  await cabinet.page.locator('.hero.current .top-scores p:not(.empty)').first().waitFor();
  await shoot('select');
  for (const board of games) await gameScreens(cabinet, shoot, board);
  await attractScreens(cabinet, shoot, games);
}

export async function operatorScreens(cabinet, shoot) {
  await cabinet.press('test');
  await cabinet.press('up', 'down');
  await shoot('operator');
  const content = ['games', 'concentration', 'content'];
  await visitPages(cabinet, shoot, 'operator', [
    ...['games', 'coins', 'controls', 'display', 'tests', 'books', 'scores', 'access', 'system', 'alerts'].map(
      (page) => [page],
    ),
    ['games', 'tautology'],
    ['games', 'tautology', 'reset'],
    content,
    [...content, 'pictures'],
    [...content, 'colors', 'item-0'],
    [...content, 'colors', 'item-0', 'color'],
    [...content, 'words', 'add'],
    ['display', 'attract-mode'],
    ['scores', 'concentration', 'table-bigPictures'],
    ['books', 'totals'],
    ['books', 'by-day'],
    ['books', 'by-hour'],
    ['controls', 'devices'],
    ['system', 'memory'],
    ['tests', 'crosshatch'],
    ['tests', 'grey-ramp'],
  ]);
  await cabinet.choose('tests', 'switch-test');
  await shoot('operator', 'tests', 'switch-test');
}
