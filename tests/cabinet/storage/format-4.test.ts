import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '#cabinet/storage/database.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

const FIXTURE = 'tests/fixtures/format-4';

function oldFolder() {
  const data = scratchFolder();
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  return data;
}

async function expectWhole(data, { takings2, credits, plays }) {
  const { call, stop } = await startService({ data });
  onTestFinished(() => stop());
  expect(await call.books()).toMatchObject({
    credits,
    change: 25,
    lifetime: { totals: { coins1: 5, takings1: 125, takings2, service: 1, plays, continues: 1, seconds: 135 } },
    period: { totals: { takings1: 0, takings2, seconds: 45 } },
  });
  expect(await call.getSetting('')).toMatchObject({
    coins: { freePlay: false, chute2: 100, creditPrice: 50 },
    attract: { message: 'Café open late' },
    sound: { music: 35 },
    input: { devices: [{ id: 'keyboard', bindings: { 'p1.a': ['KeyQ'] } }] },
    games: { ttt: { price: 2 } },
  });
  expect((await call.scoreBoards('tiny'))[0].entries).toMatchObject([{ name: 'ZOE', score: 900 }, { score: 400 }]);
  const { settings, saves, content } = await call.gameSetup('tiny');
  expect({ settings, saves, content }).toMatchObject({
    settings: { lives: 5 },
    saves: { level: 7 },
    content: { photos: [{ name: 'red' }] },
  });
  expect([(await call.tryPin('1111')).admitted, (await call.tryPin('2468')).admitted]).toEqual([false, true]);
  expect((await call.status()).alerts).toEqual([]);
  await stop();
  const database = new Database(join(data, 'cabinet.db'));
  const { bytes } = database.get('SELECT bytes FROM pictures WHERE path = ?', content.photos[0].picture);
  database.close();
  expect(Buffer.from(bytes).toString('latin1', 8, 12)).toBe('WEBP');
}

test('a data folder of format 4 opens whole, with the play that was cut off refunded', () =>
  expectWhole(oldFolder(), { takings2: 400, credits: 8, plays: 4 }));

test('a backup of format 4 restores whole onto a new disk', async () => {
  const data = scratchFolder();
  expect(await upright(['restore', join(FIXTURE, 'backup.zip'), '--data', data])).toMatchObject({ code: 0 });
  await expectWhole(data, { takings2: 300, credits: 6, plays: 3 });
});

test('a backup of format 4 adds nothing to the books that it came from', async () => {
  const data = oldFolder();
  expect(await upright(['restore', join(FIXTURE, 'backup.zip'), '--data', data])).toMatchObject({ code: 0 });
  await expectWhole(data, { takings2: 400, credits: 8, plays: 4 });
});
