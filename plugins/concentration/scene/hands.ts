import {
  type ButtonHints,
  Clicks,
  type Controls,
  isDirection,
  type PointerAction,
  type Press,
  type Sound,
  Turns,
} from 'upright/sdk';
import type { Move } from '../rules/game.ts';
import { playerAt, type Session } from '../rules/session.ts';
import type { Ending } from './result.ts';
import { EFFECTS } from './sounds.ts';
import { moveFor, nearestCard, step, type Target } from './steering.ts';
import type { TableView } from './table-view.ts';
import { text } from './text.ts';

interface Dealer {
  table(): TableView;
  /** False if the move is not allowed. */
  play(move: Move): boolean;
  end(ending: Ending): void;
}

/** Turns presses and touches into moves, and keeps each player's cursor. */
export class Hands {
  private cursors: [Target, Target] = [0, 0];
  /** The button chosen once the result is up. */
  private ending: Ending | null = null;
  private readonly turns = new Turns();
  private readonly clicks = new Clicks();

  constructor(
    private readonly session: Session,
    private readonly controls: Controls,
    private readonly sound: Sound,
    private readonly dealer: Dealer,
  ) {
    controls.onPress((press) => this.press(press));
    controls.onPointer((pointer) => this.point(pointer));
  }

  get target(): Target | null {
    const { phase, seat } = this.session.game;
    return phase === 'over' ? this.ending : this.cursors[seat];
  }

  startGame(): void {
    this.cursors = [0, 0];
    this.ending = null;
  }

  offerEndings(): void {
    this.aim('again');
    this.showHints();
    this.controls.screenChanged();
  }

  aim(target: Target): void {
    if (target === 'again' || target === 'finish') this.ending = target;
    else this.cursors[this.session.game.seat] = target;
    this.showCursor();
  }

  showCursor(): void {
    this.dealer.table().pointAt(this.target, this.session.game.seat);
  }

  showHints(): void {
    this.controls.setHints(this.hints());
  }

  private hints(): ButtonHints {
    const { phase, board, seat } = this.session.game;
    if (this.ending) return { stick: text('hint-choose'), a: text('hint-select'), b: text('button-finish') };
    if (phase === 'over') return {};
    const steering = { player: this.turns.controlsOf(playerAt(seat)), stick: text('hint-move') };
    return board.type === 'hiddenWords'
      ? { ...steering, a: text('hint-pick'), b: text('hint-undo'), c: text('button-confirm') }
      : { ...steering, a: text('hint-turn-card') };
  }

  private press({ player, control }: Press): void {
    const { game, computerToPlay } = this.session;
    const { target } = this;
    if (target === null) return;
    const inTurn = !computerToPlay && this.turns.admitsPress({ player, control }, playerAt(game.seat));
    const { placement } = this.dealer.table().zones;
    const next = isDirection(control)
      ? step(target, control, placement, game)
      : control === 'a'
        ? nearestCard(target, placement, game)
        : undefined;
    if (!inTurn && !this.ending) this.refuse();
    else if (next !== undefined) {
      this.aim(next);
      this.showHints();
      this.sound.play(EFFECTS.move);
    } else if (control === 'a') {
      this.choose(target);
      // A second press would put a letter back.
      if (game.board.type === 'hiddenWords') this.controls.screenChanged(player);
    } else if (control === 'b') this.back();
    else if (control === 'c') this.play({ kind: 'confirm' });
  }

  private point(pointer: PointerAction): void {
    const over = this.session.game.phase === 'over';
    if (pointer.phase === 'up' || (over ? !this.ending : this.session.computerToPlay)) return;
    const target = this.dealer.table().targetAt(pointer);
    if (target === null || (over && typeof target === 'number')) return;
    if (!over && !this.turns.admitsPointer(pointer, playerAt(this.session.game.seat))) return;
    if (target !== this.target) this.aim(target);
    if (pointer.phase === 'down' && pointer.button === 'primary' && this.clicks.admits(pointer, target))
      this.choose(target);
  }

  private choose(target: Target): void {
    if (target === 'again' || target === 'finish') this.dealer.end(target);
    else this.play(moveFor(target, this.session.game));
  }

  private back(): void {
    if (this.ending) this.dealer.end('finish');
    else this.play({ kind: 'putBack', cell: this.session.game.picked.at(-1) ?? -1 });
  }

  private play(move: Move): void {
    if (!this.dealer.play(move)) this.refuse();
  }

  private refuse(): void {
    this.dealer.table().board.refuse();
    this.sound.play(EFFECTS.refuse);
  }
}
