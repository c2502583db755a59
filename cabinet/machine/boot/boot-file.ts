/** A file, or a symbolic link to one. */
export type BootFile =
  { readonly path: string; readonly text: string } | { readonly path: string; readonly link: string };

export const WRITTEN_BY = 'Written by `upright install-service`, and removed by its --undo.';
export const UNITS = '/etc/systemd/system';

export const marked = (path: string, text: string): BootFile => ({ path, text: `# ${WRITTEN_BY}\n${text}` });

export const enabled = (unit: string): BootFile => ({
  path: `${UNITS}/multi-user.target.wants/${unit}`,
  link: `${UNITS}/${unit}`,
});

/** One word of a unit file, in which % and $ would otherwise expand. */
export const quoted = (word: string): string =>
  /^[\w./:=-]+$/.test(word) ? word : JSON.stringify(word).replace(/[%$]/g, '$&$&');
