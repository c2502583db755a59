import type { Player, Random, Score, Texts } from 'upright/sdk/rules';
import type { Board } from './board.ts';
import { type Computer, SKILLS, type Skill } from './computer.ts';
import type { Content } from './content.ts';
import { type Game, type Move, type PerSeat, play, type Seat, startGame, TIMER_MODES } from './game.ts';
import { vocabularyOf } from './hidden-words.ts';
import { Matcher } from './matcher.ts';
import type { Options } from './options.ts';
import { NEW_SERIES, type Series, tally } from './series.ts';
import { sightOf } from './sight.ts';
import { Speller } from './speller.ts';

const SEATS: readonly Seat[] = [0, 1];

interface Seating {
  readonly name: string;
  /** Null for a person. */
  readonly skill: Skill | null;
}

export function playerAt(seat: Seat): Player {
  return seat === 0 ? 1 : 2;
}

function typedNames({ more }: Options): PerSeat<string> {
  return [more.name1.trim(), more.name2.trim()];
}

/** Who sits at the table when this many people play. With nobody, two computers do. */
export function seatPlayers(people: number, options: Options, text: Texts): Seating[] {
  if (people === 0) return [text('seat-ruby'), text('seat-jade')].map((name) => ({ name, skill: SKILLS.hard }));
  const seats = typedNames(options)
    .slice(0, people)
    .map((name, seat) => ({ name: name || text('seat-player', { player: seat + 1 }), skill: null }));
  const { opponent } = options;
  return people === 1 && opponent !== 'none'
    ? [...seats, { name: text('seat-computer'), skill: SKILLS[opponent] }]
    : seats;
}

/** One visit: its players, the game in hand and the tallies over all its games. */
export class Session {
  game: Game;
  series: Series = NEW_SERIES;
  private computers: (Computer | null)[] = [];
  /** The seats that have a score from an earlier game. */
  private readonly entered = new Set<Seat>();

  constructor(
    readonly seats: readonly Seating[],
    readonly options: Options,
    private readonly content: Content,
    private readonly random: Random,
    board: Board,
    now: number,
  ) {
    this.game = this.open(board, 0, now);
  }

  get computerToPlay(): boolean {
    return Boolean(this.computers[this.game.seat]);
  }

  nextGame(board: Board, now: number): void {
    for (const seat of SEATS) if (this.isEntered(seat)) this.entered.add(seat);
    this.series = { ...this.series, number: this.series.number + 1 };
    // A person who plays alone or against the computer always starts.
    const onePerson = this.seats.filter(({ skill }) => !skill).length === 1;
    this.game = this.open(board, this.options.more.player1Starts || onePerson ? 0 : this.game.lastToPick, now);
  }

  /** False if the move is not allowed. */
  play(move: Move, now: number): boolean {
    const before = this.game;
    this.game = play(before, move, now);
    if (this.game === before) return false;
    this.series = tally(this.series, before, this.game);
    for (const computer of this.computers) computer?.watch(sightOf(this.game));
    return true;
  }

  computerMove(): Move | undefined {
    return this.computers[this.game.seat]?.choose(sightOf(this.game));
  }

  /** The score table's rows for the people in this game. */
  scores(): Score[] {
    const { board, rules, scores } = this.game;
    const columns = {
      game: this.series.number,
      timerMode: TIMER_MODES.indexOf(rules.timer),
      ...(rules.timer !== 'none' && { timerLimit: rules.limit }),
    };
    return SEATS.filter((seat) => this.isEntered(seat)).map((seat) => {
      const name = typedNames(this.options)[seat];
      return { player: playerAt(seat), table: board.type, score: scores[seat], columns, ...(name && { name }) };
    });
  }

  /** A finished game without points is still somebody's latest score, but no reason to ask a stranger for a name. */
  private isEntered(seat: Seat): boolean {
    if (this.seats[seat]?.skill !== null) return false;
    const known = this.entered.has(seat) || typedNames(this.options)[seat] !== '';
    return this.game.scores[seat] > 0 || (known && this.game.phase === 'over');
  }

  private open(board: Board, first: Seat, now: number): Game {
    this.computers = this.seats.map(({ skill }) => {
      if (!skill) return null;
      if (board.type !== 'hiddenWords') return new Matcher(skill, this.random);
      return new Speller(vocabularyOf(this.content), skill, this.random);
    });
    const { negative, timer, limit } = this.options.more;
    return startGame(board, { seats: this.seats.length === 1 ? 1 : 2, negative, timer, limit }, first, now);
  }
}
