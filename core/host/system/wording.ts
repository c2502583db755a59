const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function sizeText(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  return megabytes < 1024 ? `${Math.round(megabytes)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}

export function spanText(seconds: number): string {
  const count = (unit: number, within: number) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${count(DAY, Infinity)} d ${count(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${count(HOUR, DAY)} h ${count(MINUTE, HOUR)} min`;
  return `${count(MINUTE, HOUR)} min ${count(1, MINUTE)} s`;
}

export const timeText = (time: number | string): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
