import { ACTION_BUTTONS, DIRECTIONS, PLAYERS, type Player } from '../input/controls.ts';
import type { GameControl } from '../sdk/cabinet.ts';

/** The standard layout's 17 buttons. The panel has nothing for Select, Home or a press of a stick. */
const LAYOUT = [...ACTION_BUTTONS, null, 'start', null, null, ...DIRECTIONS, null] as const;

export interface PadSource {
  /** How many players have a pad. */
  count(): number;
  isHeld(player: Player, control: GameControl): boolean;
}

function padOf(player: Player, source: PadSource) {
  const value = (control: GameControl | null) => Number(control !== null && source.isHeld(player, control));
  return {
    id: `Upright panel ${player} (STANDARD GAMEPAD)`,
    index: player - 1,
    connected: true,
    mapping: 'standard',
    vibrationActuator: null,
    // Read late, since some games keep the pad that they were first given.
    get timestamp() {
      return performance.now();
    },
    get axes() {
      return [value('right') - value('left'), value('down') - value('up'), 0, 0];
    },
    get buttons() {
      return LAYOUT.map(value).map((held) => ({ pressed: held === 1, touched: held === 1, value: held }));
    },
  };
}

/**
 * Shows this page each player's controls as a standard gamepad. The function that it returns is for each press: as
 * in a browser, a pad is announced when it is first used.
 */
export function offerGamepads(source: PadSource): (player: Player) => void {
  const pads = PLAYERS.map((player) => padOf(player, source));
  const announced = new Set<Player>();
  Navigator.prototype.getGamepads = () => {
    const count = source.count();
    // A copy, since other games compare it with the one from the frame before.
    return pads.map((pad) => (pad.index < count ? ({ ...pad } as unknown as Gamepad) : null));
  };
  return (player) => {
    if (announced.has(player) || player > source.count()) return;
    announced.add(player);
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pads[player - 1] }));
  };
}
