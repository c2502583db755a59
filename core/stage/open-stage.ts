import { type FromStage, STACK_LENGTH } from '../protocol/stage.ts';
import { stackOf } from '../refusal.ts';
import type { Engine } from './engine.ts';
import { keepPrintout } from './printout.ts';
import { Runtime } from './runtime.ts';
import { adaptToSandbox } from './sandbox.ts';

/** The printout goes ahead of these, so that it never adds up to a flood and is never left behind. */
const PRINTED_BEFORE: readonly FromStage['type'][] = ['pong', 'failed', 'finish'];

function connect(port: MessagePort, engine: Engine): void {
  const takePrintout = keepPrintout();
  const send = (message: FromStage) => {
    const lines = PRINTED_BEFORE.includes(message.type) ? takePrintout() : [];
    if (lines.length > 0) send({ type: 'printed', lines });
    port.postMessage(message);
  };
  const fail = (stack: string) => send({ type: 'failed', stack: stack.slice(0, STACK_LENGTH) });
  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    fail(error?.stack?.includes('\n') ? error.stack : `${message}\n    at ${filename}:${lineno}:${colno}`),
  );
  addEventListener('unhandledrejection', (event) => fail(stackOf(event.reason)));
  const runtime = new Runtime(engine, send);
  port.onmessage = ({ data }) => runtime.receive(data);
  Object.assign(globalThis, { inspectGame: () => runtime.inspect() });
}

/** Makes this page a stage: it waits for the host's port, and then does as the host says, with this engine. */
export function openStage(engine: Engine): void {
  adaptToSandbox();
  addEventListener('message', function accept({ ports: [port], source }) {
    if (!port || source !== parent) return;
    removeEventListener('message', accept);
    connect(port, engine);
  });
}
