import { expect, test } from 'vitest';
import { Random } from '#core/sdk/rules/index.ts';
import { resetGames, resetTotals } from '#plugins/concentration/rules/series.ts';
import { Session, seatPlayers } from '#plugins/concentration/rules/session.ts';
import { text } from '#plugins/concentration/scene/text.ts';
import { headline } from '#plugins/concentration/scene/wording.ts';
import { CONTENT, dealt, findMatch, PLAIN } from './support.ts';

const board = dealt('letters', { rows: 2, columns: 2 });

function sitDown(people, more = {}, opponent = 'none') {
  const options = { opponent, more: { ...PLAIN, player1Starts: true, name1: '', name2: '', ...more } };
  return new Session(seatPlayers(people, options, text), options, CONTENT, new Random(1), board, 0);
}

function pick(session, cells) {
  for (const cell of cells) session.play({ kind: 'pick', cell }, 0);
  session.play({ kind: 'resume' }, 0);
}

/** Whoever is to play misses, and the next player clears the board. */
function missThenClear(session) {
  pick(session, [0, board.cards.findIndex(({ pair }) => pair !== board.cards[0].pair)]);
  while (session.game.phase !== 'over') pick(session, findMatch(session.game));
}

test('a blank name is the player number, and the computer sits down only opposite one person', () => {
  const names = (session) => session.seats.map(({ name }) => name);
  expect(names(sitDown(2, { name1: '  ', name2: 'Bo' }, 'hard'))).toEqual(['Player 1', 'Bo']);
  expect(names(sitDown(1, {}, 'hard'))).toEqual(['Player 1', 'Computer']);
  expect(names(sitDown(1))).toEqual(['Player 1']);
});

test.each([
  [2, true, 0],
  [2, false, 1],
  [1, false, 0],
])(
  'with %i playing and "Player 1 starts" %s, seat %i starts after the second player picked last',
  (people, player1Starts, first) => {
    const session = sitDown(people, { player1Starts });
    missThenClear(session);
    session.nextGame(board, 0);
    expect(session.game.seat).toBe(first);
  },
);

test('totals, wins and the game number run on, and each reset clears its own', () => {
  const session = sitDown(2, { negative: true });
  missThenClear(session);
  session.nextGame(board, 0);
  missThenClear(session);
  expect(session.series).toEqual({ number: 2, totals: [-2, 8], wins: [0, 2] });
  expect(resetTotals(session.series)).toEqual({ number: 2, totals: [0, 0], wins: [0, 2] });
  expect(resetGames(session.series)).toEqual({ number: 1, totals: [-2, 8], wins: [0, 0] });
});

test("people's points go to the type's table, and the computer's do not", () => {
  const session = sitDown(2, { timer: 'timed', limit: 7, name2: 'Bo' });
  missThenClear(session);
  expect(session.scores()).toEqual([
    { player: 2, table: 'letters', score: 14, name: 'Bo', columns: { game: 1, timerMode: 2, timerLimit: 7 } },
  ]);
  const against = sitDown(1, {}, 'easy');
  missThenClear(against);
  expect([against.game.scores, against.scores()]).toEqual([[0, 2], []]);
});

test('a finished game without points is the latest score of a player who has a name or has scored before', () => {
  const entered = (session) => session.scores().map(({ player, score }) => [player, score]);
  const named = sitDown(2, { negative: true, name1: 'Al' });
  expect(entered(named)).toEqual([]);
  missThenClear(named);
  expect(entered(named)).toEqual([
    [1, -1],
    [2, 4],
  ]);

  const strangers = sitDown(2, { player1Starts: false });
  missThenClear(strangers);
  expect(entered(strangers)).toEqual([[2, 2]]);
  strangers.nextGame(board, 0);
  missThenClear(strangers);
  expect(entered(strangers)).toEqual([
    [1, 2],
    [2, 0],
  ]);
});

test('a person starts every game against the computer, whoever picked last', () => {
  const session = sitDown(1, { player1Starts: false }, 'easy');
  missThenClear(session);
  expect(session.game.lastToPick).toBe(1);
  session.nextGame(board, 0);
  expect(session.game.seat).toBe(0);
});

test('the closing headline is about the series, not its last game', () => {
  const session = sitDown(2, { name2: 'Bo' });
  const clear = () => {
    while (session.game.phase !== 'over') pick(session, findMatch(session.game));
  };
  const headlines = [missThenClear, missThenClear, clear, clear].map((play) => {
    play(session);
    const closing = headline(session);
    session.nextGame(board, 0);
    return closing;
  });
  expect(headlines).toEqual(['Bo wins!', 'Bo wins the series 2–0', 'Bo wins the series 2–1', 'The series is tied 2–2']);
});
