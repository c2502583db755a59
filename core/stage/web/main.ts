import './stage.css';
import type { Engine } from '../engine.ts';
import { openStage } from '../open-stage.ts';
import { KeptStorage } from './storage/kept-storage.ts';
import { WebRun } from './web-run.ts';

/** The game's page would run as soon as it loaded, so only its storage is made ready while the player chooses. */
const engine: Engine = async (manifest, stage) => {
  const storage = new KeptStorage(stage.troubles);
  await storage.restore(stage.saves);
  return { run: (cabinet, fail) => new WebRun(manifest, cabinet, { ...stage, fail }, storage), inspect: () => null };
};

// Games that are made to be framed ask their parent for the keyboard, which stays with the cabinet.
window.focus = () => {};
openStage(engine, 'play on');
