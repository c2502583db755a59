import type { DisplayProcess } from './display-process.ts';

/** What a display is to show, and how. */
export interface Showing {
  /** The host page, with the run's secret as its fragment. It must stay out of every command line. */
  readonly url: string;
  readonly window: boolean;
  /** For the browser's own files. */
  readonly folder: string;
}

/** A program that can show the host. */
export interface Display {
  readonly name: string;
  /** How to get the program, for when it is missing. */
  readonly remedy: string;
  /** The path of the program, or null when this machine lacks it. */
  locate(): string | null;
  /** Why the program is unlikely to start although it is there, and how to mend that. */
  obstacle?(program: string): string | null;
  /** Downloads the program, where that is possible. */
  fetch?(): DisplayProcess | null;
  launch(program: string, showing: Showing): DisplayProcess;
}

export const WINDOW_SIZE = { width: 1280, height: 720 };

const { DISPLAY, WAYLAND_DISPLAY, UPRIGHT_COMPOSITOR } = process.env;

/** X wherever it is on offer: as a Wayland client, Chromium 156 in kiosk mode crashes under cage 0.1.4. */
export const WINDOW_SYSTEM = DISPLAY || UPRIGHT_COMPOSITOR ? 'x11' : WAYLAND_DISPLAY ? 'wayland' : null;

export const hasScreen = (): boolean => process.platform !== 'linux' || WINDOW_SYSTEM !== null;

/** The command that puts a program on the screen. A machine that boots into the cabinet has no desktop to do it. */
export const onScreen = (...command: string[]): string[] =>
  UPRIGHT_COMPOSITOR ? [UPRIGHT_COMPOSITOR, '--', ...command] : command;
