import { language, t } from '../i18n';

export const roomTitle = (host: string | null | undefined): string =>
  host ? t('room.title', { name: host }) : t('room.untitled');

/** A clock's time, in the largest unit that divides it. */
export function duration(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60, second: 1 };
  const [unit, length] = Object.entries(units).find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return (seconds / length).toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'short' });
}

/** A score with its sign, and a real minus. */
export const signed = (score: number): string => (score > 0 ? `+${score}` : score < 0 ? `−${-score}` : '0');
