import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isOffensive } from '#cabinet/scores/name-filter.ts';
import { dataWithProbe } from '#tests/support/probe.ts';
import { recordScores } from '#tests/support/scores.ts';
import { startService } from '#tests/support/service.ts';

let service;
beforeAll(async () => {
  service = await startService({ data: dataWithProbe() });
});
afterAll(() => service.stop());

/** Each call is made twice, as after a lost link. */
async function play(table, name, score) {
  const id = randomUUID();
  for (const _ of [1, 2]) await recordScores(service.call, 'probe', [{ id, player: 1, table, score }]);
  for (const _ of [1, 2]) await service.call.nameScores('probe', [id], name);
  return id;
}
const entriesOf = async (id) => (await service.call.scoreBoards('probe')).find(({ table }) => table.id === id).entries;

const games = fc.array(
  fc.record({ name: fc.constantFrom('Al', 'Bo', 'Cy', 'Di'), score: fc.integer({ min: -2, max: 4 }) }),
  { maxLength: 10 },
);

test('tables agree with a model that looks at every game ever played', async () => {
  await fc.assert(
    fc.asyncProperty(games, async (played) => {
      await service.call.clearScores('probe', null);
      for (const { name, score } of played) for (const table of ['quick', 'people']) await play(table, name, score);

      const numbered = played.map((game, turn) => ({ ...game, turn }));
      const quickest = numbered.toSorted((a, b) => a.score - b.score || a.turn - b.turn).slice(0, 3);
      expect(await entriesOf('quick')).toMatchObject(quickest.map(({ name, score }) => ({ name, score })));

      const people = [...new Set(played.map(({ name }) => name))].map((name) => {
        const own = numbered.filter((game) => game.name === name);
        const best = own.find(({ score }) => own.every((other) => other.score <= score));
        const timesBest = own.filter(({ score }, index) =>
          own.slice(0, index).every((earlier) => earlier.score <= score),
        ).length;
        return { turn: best.turn, row: { name, score: best.score, latestScore: own.at(-1).score, timesBest } };
      });
      const top = people.toSorted((a, b) => b.row.score - a.row.score || a.turn - b.turn).slice(0, 3);
      expect(await entriesOf('people')).toMatchObject(top.map(({ row }) => row));
    }),
    { numRuns: 15 },
  );
});

test("a worse game under a name keeps that name's place, and is the row to light up", async () => {
  await service.call.clearScores(null, null);
  for (const name of ['Al', 'Bo']) await play('people', name, 5);
  const id = await play('people', 'AL', 0);
  expect(await entriesOf('people')).toMatchObject([{ id, name: 'Al', score: 5, latestScore: 0 }, { name: 'Bo' }]);
});

test('a deleted score makes room for the next best', async () => {
  await service.call.clearScores(null, null);
  for (const score of [1, 2, 3, 4]) await play('main', 'Al', score);
  expect((await service.cli('scores', 'delete', (await entriesOf('main'))[0].id)).code).toBe(0);
  expect((await entriesOf('main')).map(({ score }) => score)).toEqual([3, 2, 1]);
});

test('the command line prints text, JSON and CSV, in which a name is never a formula and a negative score is a number', async () => {
  await service.call.clearScores(null, null);
  await play('main', '=1+1', -5);
  expect((await service.cli('scores')).stdout).toBe('Probe: Main\n#  Name  Score  Level\n1  =1+1     -5\n');
  expect(JSON.parse((await service.cli('scores', 'probe', '--json')).stdout)).toMatchObject([
    { game: 'probe', table: 'main', rank: 1, name: '=1+1', score: -5 },
  ]);
  expect((await service.cli('scores', '--csv')).stdout).toMatch(
    /^game,table,rank,name,score,at,columns.level\nprobe,main,1,'=1\+1,-5,/,
  );
  expect(await service.cli('scores', 'clear')).toMatchObject({ code: 1, stderr: expect.stringContaining('--all') });
});

test('the name filter stops disguised insults and lets real names through', () => {
  expect(['ASS', 'FUK', 'F U C K', 'SH1T', 'SH IT', 'KKK1', 'K.K.K'].filter((name) => !isOffensive(name))).toEqual([]);
  expect(['CASSIE', 'ADA', 'J R R', 'TITUS', 'NIGEL', 'SAM'].filter(isOffensive)).toEqual([]);
});

test('players get the places that they will hold once their rows are merged, and a blank name is their number', async () => {
  const rounds = fc.array(fc.record({ player: fc.constantFrom(1, 2), score: fc.nat(6) }), {
    minLength: 1,
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(rounds, async (played) => {
      await service.call.clearScores('probe', null);
      for (const [name, score] of [
        ['Al', 5],
        ['Bo', 2],
      ])
        await play('people', name, score);
      const scores = played.map((round) => ({ ...round, table: 'people', id: randomUUID() }));
      await recordScores(service.call, 'probe', scores);
      const groups = [1, 2].map((player) => scores.filter((own) => own.player === player).map(({ id }) => id));
      const places = await service.call.placesToName('probe', groups);

      for (const ids of groups) await service.call.nameScores('probe', ids, '');
      const names = (await entriesOf('people')).map(({ name }) => name);
      expect(names).not.toContain(null);
      expect(places.map((place) => place?.rank ?? 0)).toEqual(
        [1, 2].map((player) => names.indexOf(`Player ${player}`) + 1),
      );
    }),
    { numRuns: 15 },
  );
});

test('a score that comes with a name needs no other, unless the filter refuses it', async () => {
  await service.call.clearScores(null, null);
  const scores = ['Cy', 'CY', 'ASS'].map((name, score) => ({
    id: randomUUID(),
    player: 1,
    table: 'people',
    score,
    name,
  }));
  for (const score of scores) for (const _ of [1, 2]) await recordScores(service.call, 'probe', [score]);
  expect(await entriesOf('people')).toMatchObject([{ name: null }, { name: 'CY', score: 1, timesBest: 2 }]);
  expect(
    await service.call.placesToName(
      'probe',
      scores.map(({ id }) => [id]),
    ),
  ).toEqual([null, null, { rank: 1, score: 2, table: 'People' }]);
});
