import * as v from 'valibot';
import type { Role } from '#core/protocol/clients.ts';
import type { Client } from './client.ts';

type Schemas<Args extends unknown[]> = { readonly [Index in keyof Args]: v.GenericSchema<unknown, Args[Index]> };

/** One call: who may make it, a schema for each argument, and what it does. */
export interface Handler<Args extends unknown[], Result> {
  readonly roles: readonly Role[];
  readonly args: Schemas<Args>;
  run(...args: [...Args, caller: Client]): Result;
}

export type Handlers<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? Handler<Args, Result | Promise<Awaited<Result>>>
    : never;
};

export const DISPLAY: readonly Role[] = ['display'];
export const OPERATOR: readonly Role[] = ['operator'];
export const COMMAND_LINE: readonly Role[] = ['command line'];
export const STAFF: readonly Role[] = ['operator', 'command line'];
export const EVERYONE: readonly Role[] = ['display', 'marquee', ...STAFF];

/** Schemas that many calls share. */
export const ARG = {
  /** Chosen by the caller, so that a repeated call acts once; or the name of a game, a table or the like. */
  id: v.pipe(v.string(), v.maxLength(1000)),
  text: v.string(),
  count: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** An object whose contents the feature checks against a form. */
  values: v.record(v.string(), v.unknown()),
};
