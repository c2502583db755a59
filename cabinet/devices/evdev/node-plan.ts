import type { Device } from '#core/input/signals.ts';
import { joystickSignals, type Signals } from './joystick-signals.ts';
import { KEY_NAMES } from './key-names.ts';
import { modelOf, type NodeFacts, placeOf } from './node-facts.ts';
import { findMapping, mappingFiles } from './pad-database.ts';
import { joystickDefaults } from './pad-layout.ts';
import { isDoubtful, type Role } from './roles.ts';

/** How a node is to be read. */
export interface NodePlan {
  readonly id: string;
  readonly signals: Signals;
  /** A trackball has no switches to bind, and so is not among the devices. */
  readonly device?: Device;
  readonly doubtful: boolean;
}

/** The halves of a two-player board share a socket, and always come in the same order. */
function joystickId(facts: NodeFacts, taken: readonly string[]): string {
  const id = (half: number) => `joystick:${facts.socket}:${modelOf(facts)}#${half}`;
  let half = 1;
  while (taken.includes(id(half))) half++;
  return id(half);
}

/** `taken` has the ids of the nodes that are being read. All the interfaces of one keyboard share an id. */
export async function planNode(
  facts: NodeFacts,
  role: Role,
  all: readonly NodeFacts[],
  taken: readonly string[],
): Promise<NodePlan> {
  const { name } = facts;
  const doubtful = isDoubtful(facts, role, all);
  if (role !== 'joystick') {
    const id = `${role}:${placeOf(facts)}`;
    const device: Device = { id, name, kind: 'keyboard', preset: 'mame', player: 1 };
    return { id, doubtful, signals: { keys: KEY_NAMES, axes: new Map() }, ...(role === 'keyboard' && { device }) };
  }
  const [id, signals] = [joystickId(facts, taken), joystickSignals(facts)];
  const defaults = joystickDefaults(facts, signals, await findMapping(await mappingFiles(), facts));
  return { id, doubtful, signals, device: { id, name, kind: 'joystick', player: 1, bounces: true, ...defaults } };
}
