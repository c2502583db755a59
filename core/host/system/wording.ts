import { dateFormat } from '../../messages/formats.ts';
import { text } from '../../messages/text.ts';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function sizeText(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  if (megabytes < 1000) return text('system-megabytes', { size: Math.round(megabytes) });
  return text('system-gigabytes', { size: Math.round(megabytes / 102.4) / 10 });
}

export function spanText(span: number): string {
  const count = (unit: number, within: number) => Math.floor((span % within) / unit);
  const [days, hours, minutes] = [count(DAY, Infinity), count(HOUR, DAY), count(MINUTE, HOUR)];
  if (days > 0) return text('system-days', { days, hours });
  if (hours > 0) return text('system-hours', { hours, minutes });
  return text('system-minutes', { minutes, seconds: count(1, MINUTE) });
}

export const timeText = (time: number | string): string =>
  dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(new Date(time));
