import { Random } from 'upright/sdk/rules';
import manifest from '#plugins/ttt/manifest.json';
import { chooseMove } from '#plugins/ttt/rules/engine/index.ts';
import { boardForEngine } from '#plugins/ttt/rules/game.ts';
import { contestFor } from '#plugins/ttt/rules/options.ts';
import { Session } from '#plugins/ttt/rules/session.ts';
import { text } from '#plugins/ttt/scene/text.ts';

const defaultsOf = ({ properties }) =>
  Object.fromEntries(Object.entries<{ default }>(properties).map(([name, row]) => [name, row.default]));

/** An engine that takes the last empty cell, and so loses to any row of the top level and wins on the bottom one. */
export const lastCell = (board) => board.lastIndexOf('.');

/** A session on a cabinet whose clock moves only when told to. Without `engine`, the real one plays. */
export function rigOf({ players = 1, demo = false, credits = Infinity, seed = 1, engine = null, ...options } = {}) {
  const random = new Random(seed);
  const visit = {
    ...{ mode: demo ? 'demo' : 'play', players, random, freePlay: credits === Infinity },
    options: { ...defaultsOf(manifest.options), ...options },
    settings: defaultsOf(manifest.settings),
  };
  let [now, timers] = [0, []];
  const log = { events: [], asked: [], recorded: [], standing: [], outcome: null, questions: 0, credits };
  const ports = {
    async think(board, opponent) {
      log.asked.push({ board, opponent });
      return (engine ?? chooseMove)(board, opponent, random.seed());
    },
    clock: { now: () => now, after: (delay, callback) => timers.push({ due: now + delay, callback }) },
    text,
    async requestCredit() {
      log.questions++;
      return log.credits > 0 && log.credits-- > 0;
    },
    record(scores) {
      log.recorded.push(...scores);
      log.standing = [];
    },
    setStanding: (scores) => Object.assign(log, { standing: scores }),
    finish: (outcome) => Object.assign(log, { outcome }),
  };
  const session = new Session(
    () => contestFor(visit),
    ports,
    (event) => log.events.push(event),
  );

  const rig = {
    session,
    log,
    /** Lets promises settle and time pass, by default until nothing more is due. */
    async wait(duration = Infinity) {
      const end = now + duration;
      for (;;) {
        await new Promise(setImmediate);
        const [next, ...later] = timers.sort((a, b) => a.due - b.due);
        if (!next || next.due > end) break;
        [now, timers] = [next.due, later];
        next.callback();
      }
      if (Number.isFinite(end)) now = end;
    },
    async mark(...cells) {
      for (const cell of cells) {
        if (!session.match.mark(cell)) throw new Error(`Cell ${cell} was refused.`);
        await rig.wait();
      }
    },
    async playWell() {
      while (!session.match.ending) await rig.mark(chooseMove(boardForEngine(session.match.game), 'perfect', 1));
    },
    /** Gives the computer every turn. */
    async giveUp() {
      while (!session.match.ending) {
        session.match.computerMove();
        await rig.wait();
      }
    },
    async proceed() {
      session.proceed();
      await rig.wait();
    },
  };
  return rig;
}
