import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '#core/sdk/rules/random.ts';
import { Disk, flipped, spoil } from './disk.ts';

const COIN = 100;
/** Each divides the coin, so that the model needs no rule for change. */
const PRICES = [25, 50, 100];
const DAY_MS = 86_400_000;
const STEPS_IN_A_WORLD = 120;
const MOST_DISKS = 3;
const TELLS_OF_LOSS = /(is|are) lost/;

/** The model: books are a set of events, of which some have been collected, and a restore is a union of sets. */
const NEW_BOOKS = { events: [], collected: [], price: null };
const union = (one, other) => [...new Set([...one, ...other])];
const sum = (events, name) => events.reduce((total, event) => total + (event[name] ?? 0), 0);

function expected({ events, collected, price }) {
  const uncollected = events.filter((event) => !collected.includes(event));
  const [takings, plays, credits] = ['takings', 'plays', 'credits'].map((name) => sum(events, name));
  return { takings, plays, credits, period: sum(uncollected, 'takings'), price };
}

async function observed({ call }) {
  const [{ lifetime, period, credits, reserve }, coins] = [await call.books(), await call.getSetting('coins')];
  const { takings1: takings, plays } = lifetime.totals;
  const price = coins.freePlay ? null : coins.creditPrice;
  return { takings, plays, credits: credits + reserve, period: period.totals.takings1, price };
}

const DAMAGES = {
  'a flipped bit': (bytes, random) => flipped(bytes, random.int(0, bytes.length), 1 << random.int(0, 7)),
  'a flipped header': (bytes, random) => flipped(bytes, random.int(0, 99), random.pick([1, 2, 64, 255])),
  'a flipped digit': (bytes, random) => {
    const digits = [...bytes.toString('latin1').matchAll(/"(?:credits|takings1|value|bought|plays)":\d/g)];
    const digit = digits.length > 0 ? random.pick(digits) : null;
    return digit ? flipped(bytes, digit.index + digit[0].length - 1) : bytes;
  },
  'a cut': (bytes, random) => bytes.subarray(0, random.int(0, bytes.length)),
  'a wiped block': (bytes, random) => {
    const from = random.int(0, bytes.length);
    return bytes.fill(0, from, Math.min(bytes.length, from + 4096));
  },
  deletion: () => null,
};

/** A disk with every state that its books have been in, the present one last. */
class Cabinet {
  readonly disk = new Disk();
  states = [NEW_BOOKS];
  image = null;
  /** A copy has been harmed and not yet replaced, so one more fault may lose something. */
  weakened = false;

  get books() {
    return this.states.at(-1);
  }

  change(changes) {
    this.states.push({ ...this.books, ...changes });
  }

  book(event) {
    this.change({ events: [...this.books.events, event] });
  }
}

function stepsOf(random, world, counts) {
  const setPrice = async (cabinet) => {
    const price = random.pick(PRICES);
    await cabinet.disk.call.setSetting('coins', { freePlay: false, chute1: COIN, creditPrice: price });
    cabinet.change({ price });
  };
  const coins = async (cabinet) => {
    if (cabinet.books.price === null) await setPrice(cabinet);
    for (let left = random.int(1, 4); left > 0; left--) {
      await cabinet.disk.insert(1);
      cabinet.book({ takings: COIN, credits: COIN / cabinet.books.price });
    }
  };
  const plays = async (cabinet) => {
    for (let left = random.int(1, 5); left > 0 && cabinet.books.price !== null; left--) {
      const id = crypto.randomUUID();
      const began = await cabinet.disk.call.beginPlay({ id, game: 'tautology', players: 1 });
      assert.equal(began, expected(cabinet.books).credits > 0);
      if (!began) return;
      await cabinet.disk.call.endPlay(id, { ending: 'finished', seconds: 60 });
      cabinet.book({ plays: 1, credits: -1 });
    }
  };
  const restore = async (cabinet) => {
    if (world.backups.length === 0) return;
    const [backup, purpose] = [random.pick(world.backups), random.chance(0.85) ? 'same cabinet' : 'second cabinet'];
    const refusal = await cabinet.disk.restore(backup.file, purpose).then(
      () => null,
      (error) => error,
    );
    if (refusal) {
      const isJustified = backup.spoilt || (world.imaged && refusal.message.includes('disk image'));
      if (!isJustified || !refusal.message.includes('Nothing was changed')) throw refusal;
      return;
    }
    counts.restores++;
    const [own, other] = [cabinet.books, purpose === 'same cabinet' ? backup.books : NEW_BOOKS];
    const events = union(own.events, other.events);
    // Credits that were spent on two disks are made up.
    if (sum(events, 'credits') < 0) events.push({ credits: -sum(events, 'credits') });
    cabinet.change({ events, collected: union(own.collected, other.collected), price: backup.books.price });
  };
  const damage = async (cabinet) => {
    const { disk } = cabinet;
    if (random.chance(0.7)) disk.kill();
    else disk.stop();
    const live = disk.files().filter((name) => !name.startsWith('backups/before'));
    const names = random.shuffle(random.chance(0.9) ? live : disk.files()).slice(0, random.pick([1, 1, 2, 3]));
    for (const name of names) {
      const kind = random.pick(Object.keys(DAMAGES));
      world.story.push(`  ${kind} in ${name}`);
      spoil(disk.data.path(name), (bytes) => DAMAGES[kind](bytes, random));
    }
    counts.damages++;
    disk.start();
    const [alerts, found] = [await disk.alerts(), await observed(disk)];
    await disk.call.dismissAlert('recovery');
    const mayLose = names.length > 1 || cabinet.weakened;
    cabinet.weakened ||= names.some((name) => name.startsWith('backups/auto'));
    if (!isDeepStrictEqual(found, expected(cabinet.books))) {
      assert.ok(mayLose, `One fault changed the books: ${JSON.stringify([found, expected(cabinet.books)])}\n${alerts}`);
      assert.match(alerts, TELLS_OF_LOSS);
      const earlier = cabinet.states.findLastIndex((books) => isDeepStrictEqual(found, expected(books)));
      assert.ok(earlier >= 0, `The books never stood at ${JSON.stringify(found)}.\n${alerts}`);
      cabinet.states.length = earlier + 1;
      counts.losses++;
    }
    for (const { id } of disk.ledger.till.plays) await disk.call.endPlay(id, { ending: 'finished', seconds: 60 });
  };
  return {
    coins: [5, coins],
    plays: [4, plays],
    'a price change': [1, setPrice],
    'Clear books': [
      1,
      async (cabinet) => {
        await cabinet.disk.call.clearBooks(crypto.randomUUID());
        cabinet.change({ collected: cabinet.books.events });
      },
    ],
    'an automatic copy': [
      2,
      async (cabinet) => {
        await coins(cabinet);
        await cabinet.disk.copy();
        cabinet.weakened &&= (await cabinet.disk.alerts()) !== '';
        await cabinet.disk.call.dismissAlert('backup');
      },
    ],
    'a kill': [
      2,
      async ({ disk }) => {
        disk.kill();
        disk.start();
        assert.equal(await disk.alerts(), '');
      },
    ],
    'a backup': [2, async ({ disk, books }) => world.backups.push({ file: await disk.backUp(), books })],
    'a restore': [3, restore],
    damage: [4, damage],
    'damage to a backup': [
      1,
      () => {
        if (world.backups.length < 3) return;
        const backup = Object.assign(random.pick(world.backups), { spoilt: true });
        spoil(backup.file, (bytes) => random.pick(Object.values(DAMAGES))(bytes, random));
      },
    ],
    'deletion while running': [
      1,
      async (cabinet) => {
        const { disk } = cabinet;
        const name = random.pick(['', 'cabinet.db', 'cabinet.db-wal']);
        rmSync(disk.data.path(name), { recursive: true });
        await coins(cabinet);
        assert.match(await disk.alerts(), /were deleted/);
        await disk.call.dismissAlert('recovery');
      },
    ],
    'a disk image': [
      1,
      (cabinet) => {
        const { disk, image, states, weakened } = cabinet;
        disk.stop();
        if (image) disk.flash(image.files);
        Object.assign(
          cabinet,
          image
            ? { ...image.model, image: null }
            : { image: { files: disk.image(), model: { states: [...states], weakened } } },
        );
        world.imaged ||= image !== null;
        disk.start();
      },
    ],
    'a new disk': [
      1,
      () => {
        if (world.cabinets.unshift(new Cabinet()) > MOST_DISKS) world.cabinets.pop().disk.stop();
      },
    ],
    'a wrong clock': [
      1,
      () => {
        world.clock = random.pick([
          DAY_MS,
          world.clock - 30 * DAY_MS,
          world.clock + DAY_MS,
          world.clock + 4000 * DAY_MS,
        ]);
        world.clock = Math.max(DAY_MS, world.clock);
      },
    ],
  };
}

async function runWorld(count, random, counts) {
  const world = { clock: Date.UTC(2027, 0, 1), cabinets: [], backups: [], story: [], imaged: false };
  Date.now = () => world.clock++;
  world.cabinets.push(new Cabinet());
  const steps = Object.entries(stepsOf(random, world, counts));
  const weighted = steps.flatMap(([name, [weight, step]]) => Array(weight).fill({ name, step }));
  try {
    for (let done = 0; done < count; done++) {
      const [cabinet, { name, step }] = [random.pick(world.cabinets), random.pick(weighted)];
      world.story.push(`${name}, on ${cabinet.disk.data.root.slice(-6)}`);
      await step(cabinet);
      if (world.cabinets.includes(cabinet)) assert.deepEqual(await observed(cabinet.disk), expected(cabinet.books));
    }
  } catch (cause) {
    throw new Error(`After:\n${world.story.slice(-40).join('\n')}`, { cause });
  } finally {
    for (const { disk } of world.cabinets) {
      disk.stop();
      rmSync(disk.data.root, { recursive: true });
    }
  }
}

/** After every step the books equal the model's, or an alert says what was lost. One fault alone loses nothing. */
export default async function books(count, seed) {
  const [random, counts] = [new Random(seed), { restores: 0, damages: 0, losses: 0 }];
  const [now, error] = [Date.now, console.error];
  // Each recovery is also told on the terminal.
  console.error = () => {};
  try {
    for (let left = count; left > 0; left -= STEPS_IN_A_WORLD)
      await runWorld(Math.min(left, STEPS_IN_A_WORLD), random, counts);
  } finally {
    [Date.now, console.error] = [now, error];
  }
  const { restores, damages, losses } = counts;
  return `${count} steps with ${restores} restores and ${damages} damages, of which ${losses} lost something and said so`;
}
