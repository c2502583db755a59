import { test } from 'vitest';
import books from '#tests/soak/books.ts';
import kills from '#tests/soak/kills.ts';
import launches from '#tests/soak/launches.ts';
import presses from '#tests/soak/presses.ts';
import unplugs from '#tests/soak/unplugs.ts';
import year from '#tests/soak/year.ts';

// The short form of `npm run soak`. Each makes its own assertions.
test('the books equal the model, or an alert says what was lost', () => books(240, Number(process.env.SEED ?? 1)));
test('kills lose and double nothing', () => kills(3, 1));
test('an unplugged pad comes back', () => unplugs(3, 1));
test('old books add up', () => year(500));
test('each game starts and is left', () => launches(3, 1));
test('random presses meet no error or dead end', () => presses(4, 1));
