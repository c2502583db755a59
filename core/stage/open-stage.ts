import { type FromStage, STACK_LENGTH } from '../protocol/stage.ts';
import { stackOf } from '../refusal.ts';
import type { Engine } from './engine.ts';
import { stackOfEvent } from './error-event.ts';
import { Printout } from './printout.ts';
import { Runtime } from './runtime.ts';
import { Troubles } from './troubles.ts';

/** The printout goes ahead of these, so that it never adds up to a flood and is never left behind. */
const PRINTED_BEFORE: readonly FromStage['type'][] = ['pong', 'failed', 'finish'];

/** What an uncaught error in the stage's window does to a game that has started. */
type OnError = 'end' | 'play on';

function connect(port: MessagePort, engine: Engine, onError: OnError): void {
  const printout = new Printout();
  printout.watch(console);
  let started = false;
  const send = (message: FromStage) => {
    const lines = PRINTED_BEFORE.includes(message.type) ? printout.take() : [];
    if (lines.length > 0) send({ type: 'printed', lines });
    port.postMessage(message);
  };
  const troubles = new Troubles(send);
  const fail = (stack: string) =>
    started && onError === 'play on'
      ? troubles.report(stack)
      : send({ type: 'failed', stack: stack.slice(0, STACK_LENGTH) });
  addEventListener('error', (event) => fail(stackOfEvent(event)));
  addEventListener('unhandledrejection', (event) => fail(stackOf(event.reason)));
  const runtime = new Runtime(engine, send, printout, troubles);
  port.onmessage = ({ data }) => {
    runtime.receive(data);
    started ||= data.type === 'start';
  };
  Object.assign(globalThis, { inspectGame: () => runtime.inspect() });
}

/** Makes this page a stage: it waits for the host's port, and then does as the host says, with this engine. */
export function openStage(engine: Engine, onError: OnError = 'end'): void {
  addEventListener('message', function accept({ ports: [port], source }) {
    if (!port || source !== parent) return;
    removeEventListener('message', accept);
    connect(port, engine, onError);
  });
}
