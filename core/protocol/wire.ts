import { Refusal } from '../refusal.ts';

/** Applies a change to the parts of a message. An error is only ever one of those, so nothing deeper is visited. */
const withParts = (message: object, change: (part: unknown) => unknown) =>
  Object.fromEntries(Object.entries(message).map(([name, part]) => [name, change(part)]));

const packed = (part: unknown) =>
  part instanceof Refusal ? { $refusal: part.reason } : part instanceof Error ? { $error: part.message } : part;

function unpacked(part: unknown): unknown {
  const { $error, $refusal } = Object(part);
  return $refusal ? new Refusal($refusal) : typeof $error === 'string' ? new Error($error) : part;
}

/** JSON that carries errors, so that a refusal stays a refusal on the other side. */
export const WIRE = {
  serialize: (message: object): string => JSON.stringify(withParts(message, packed)),
  deserialize: (text: string): ReturnType<typeof JSON.parse> => withParts(JSON.parse(text), unpacked),
};

export const CALL_PATH = '/call';

/** Where the host finds a picture of a game. */
export const artUrl = (game: string, path: string): string => `/art/${game}/${path}`;
