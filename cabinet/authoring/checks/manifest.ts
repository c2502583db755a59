import { type Field, isValues, type Path, type Values, valueAt } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import manifestSchema from '#schemas/manifest.schema.json';
import type { Problem } from '../../validation/explain.ts';
import { problemsOf } from '../../validation/validate.ts';
import { checkForm } from './forms.ts';
import { keyProblem } from './keys.ts';
import type { NamedFiles } from './named-files.ts';
import { completeForm } from './ordinary-schema.ts';

const SDK_VERSION = 1;
const MAX_MANIFEST_KB = 512;

/** The paths of all that a list or an object holds, whatever is really there. */
function pathsIn(manifest: Values, ...path: Path): Path[] {
  const value = valueAt(manifest, path);
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(isValues(value) ? value : {});
  return keys.map((key) => [...path, key]);
}

function repeatedIds(manifest: Values): Problem[] {
  const tables = pathsIn(manifest, 'scores', 'tables');
  const columns = [['scores'], ...tables].map((owner) => pathsIn(manifest, ...owner, 'columns'));
  return [pathsIn(manifest, 'commands'), tables, ...columns].flatMap((list) => {
    const seen = new Set<unknown>();
    return list.flatMap((item) => {
      const id = valueAt(manifest, [...item, 'id']);
      const repeated = id !== undefined && seen.has(id);
      seen.add(id);
      return repeated ? { path: [...item, 'id'], message: `Duplicate id: "${id}" is in this list already.` } : [];
    });
  });
}

function* meaningProblems(written: Values, isSound: (path: Path) => boolean): Generator<Problem> {
  const { id, sdk, players } = written as unknown as Manifest;
  if (isSound(['id']) && id in Object.prototype)
    yield { path: ['id'], message: `"${id}" is reserved. Choose another.` };
  if (isSound(['sdk']) && sdk !== SDK_VERSION) {
    const message = `SDK version ${sdk} is not served by this cabinet. It must be ${SDK_VERSION}, or upgrade Upright.`;
    yield { path: ['sdk'], message };
  }
  if (isSound(['players']) && players.min > players.max)
    yield {
      path: ['players', 'max'],
      message: `${players.max} is less than min. It must be from ${players.min} to 4.`,
    };
  if (valueAt(written, ['content', 'help']) !== undefined)
    yield { path: ['content', 'help'], message: 'This id belongs to the how-to-play pages. Choose another.' };
  yield* repeatedIds(written);
  for (const path of pathsIn(written, 'keys').flatMap((player) => pathsIn(written, ...player))) {
    const action = valueAt(written, path);
    const message = typeof action === 'string' && keyProblem(action, written.kind === 'web');
    if (message) yield { path, message };
  }
}

/** Checks a manifest against its schema and for all that a schema cannot say. Defaults are filled in, in place. */
export function checkManifest(written: Values, named: NamedFiles) {
  if (JSON.stringify(written).length > MAX_MANIFEST_KB * 1024) {
    const message = `This is larger than ${MAX_MANIFEST_KB} KB. Long lists belong in content files.`;
    return { problems: [{ path: [], message }], isSound: () => false };
  }
  const forms = [['settings'], ['options'], ...pathsIn(written, 'content').map((kind) => [...kind, 'schema'])];
  for (const path of forms) completeForm(valueAt(written, path));
  const namesStart = pathsIn(written, 'keys').some((player) => valueAt(written, [...player, 'start']));
  if (written.kind === 'web' || namesStart) written.startButton ??= 'game';
  const problems = problemsOf(manifestSchema, written);
  const isSound = (path: Path) =>
    !problems.some((problem) => path.every((part, depth) => String(problem.path[depth]) === String(part)));

  problems.push(...meaningProblems(written, isSound));
  for (const path of [['art', 'cover'], ...pathsIn(written, 'help').map((page) => [...page, 'image'])]) {
    const picture = valueAt(written, path);
    if (typeof picture !== 'string' || !isSound(path)) continue;
    Object.assign(valueAt(written, path.slice(0, -1)) as Values, {
      [String(path.at(-1))]: named.picture(picture, path, problems),
    });
  }
  for (const path of forms) {
    const form = valueAt(written, path);
    if (isValues(form)) checkForm(form as Field, path, { named, problems, isSound });
  }
  return { problems, isSound };
}
