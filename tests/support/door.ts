import { setTimeout as delay } from 'node:timers/promises';

/** An acceptor on its fastest setting. */
const PULSE_MS = 20;

/** The two edges of one closing of a door switch, as a page forwards them. */
export function closing(control, { id = crypto.randomUUID(), length = PULSE_MS } = {}) {
  const start = { id, time: 0, cause: 'worked' };
  return [
    { ...start, line: control, control, down: true, previous: null },
    { id: `${id}:end`, time: length, cause: 'worked', line: control, control, down: false, previous: start },
  ];
}

/** The call that tests know as `insertCoin(id, chute)`: the end of a pulse, which is all that the service needs of it. */
export const coinCall = (id, chute) => ['forwardDoorEdge', [closing(`coin${chute}`, { id })[1]]] as const;

/** A key press that takes no time is a spike, and two with no gap are a bounce. */
export async function pulseKey(page, key) {
  await page.keyboard.press(key, { delay: PULSE_MS });
  await delay(PULSE_MS);
}
