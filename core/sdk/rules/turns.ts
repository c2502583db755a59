import { isDirection, type Player, type PointerAction } from '../../input/controls.ts';

/** Whoever has no controls of their own borrows these. */
const LENDER: Player = 1;

/**
 * Whose controls count, in a game where people take turns. Everyone may use player 1's, until they have both steered
 * and pressed A with their own, in their own turn. So a stray key takes nothing away.
 */
export class Turns {
  private readonly steered = new Set<Player>();
  private readonly chose = new Set<Player>();

  /** The controls that the button bar should name in this player's turn. They always count. */
  controlsOf(mover: Player): Player {
    return this.steered.has(mover) && this.chose.has(mover) ? mover : LENDER;
  }

  /** Call it with every press in play. */
  admitsPress({ player, control }: { player: Player; control: string }, mover: Player): boolean {
    if (player === mover && isDirection(control)) this.steered.add(player);
    if (player === mover && control === 'a') this.chose.add(player);
    return this.counts(player, mover);
  }

  /** There is one mouse and one screen, so a click or a touch plays for anyone. A mouse that only drifts does not. */
  admitsPointer({ player, source, phase }: Pick<PointerAction, 'player' | 'source' | 'phase'>, mover: Player): boolean {
    if (source !== 'stick') return source === 'touch' || phase !== 'move' || this.counts(player, mover);
    // A stick's pointer reports no direction, so any will do.
    return this.admitsPress({ player, control: phase === 'move' ? 'up' : 'a' }, mover);
  }

  private counts(player: Player, mover: Player): boolean {
    return player === mover || player === this.controlsOf(mover);
  }
}
