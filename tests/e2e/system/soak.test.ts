import { test } from 'vitest';
import kills from '#tests/soak/kills.ts';
import launches from '#tests/soak/launches.ts';
import presses from '#tests/soak/presses.ts';
import unplugs from '#tests/soak/unplugs.ts';
import year from '#tests/soak/year.ts';

// The short form of `npm run soak`. Each makes its own assertions.
test('kills lose and double nothing', () => kills(3, 1));
test('an unplugged pad comes back', () => unplugs(3, 1));
test('old books add up', () => year(500));
test('each game starts and is left', () => launches(3, 1));
test('random presses meet no error or dead end', () => presses(4, 1));
