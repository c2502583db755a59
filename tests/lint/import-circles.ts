import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';

const IMPORT = /(?:\bfrom |\bimport\(?\s*)'((?:\.|#)[^']+)'/g;

function importsOf(root, file) {
  return [...readFileSync(join(root, file), 'utf8').matchAll(IMPORT)].map(([, path]) =>
    path.startsWith('#') ? path.slice(1) : posix.join(dirname(file), path),
  );
}

/** The two neighbours, each a file or a folder, between which an import crosses. */
function crossing(from, to) {
  const [here, there] = [from.split('/'), to.split('/')];
  const depth = here.findIndex((part, index) => part !== there[index]) + 1;
  return [here, there].map((parts) => parts.slice(0, depth).join('/'));
}

/** Each circle among the files and folders of any one folder, as the imports that close it. Type imports count. */
export function importCircles(root, folders) {
  const links = new Map();
  const files = folders
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /\.(tsx?|js)$/.test(file));
  for (const file of files) {
    for (const target of importsOf(root, file)) {
      const [from, to] = crossing(file, target);
      links.set(from, (links.get(from) ?? new Map()).set(to, `${file} imports ${target}`));
    }
  }

  const [circles, done] = [[], new Set()];
  const visit = (node, trail) => {
    const start = trail.findIndex((step) => step.node === node);
    if (start >= 0) circles.push(trail.slice(start).map(({ reason }) => reason));
    if (start >= 0 || done.has(node)) return;
    for (const [next, reason] of links.get(node) ?? []) visit(next, [...trail, { node, reason }]);
    done.add(node);
  };
  for (const node of links.keys()) visit(node, []);
  return circles;
}
