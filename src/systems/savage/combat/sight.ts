import { type Dice, formatLength, type Position, type Sum } from '../../../engine/index.ts';
import { effectOf, glowAt } from '../gadgets/effects.ts';
import { devicesOf } from '../gear/devices.ts';
import type { Attack, Terms } from './terms.ts';

const BANDS = ['Short range', 'Medium range', 'Long range'];
const DARKNESS = { normal: 0, dim: 1, dark: 2, pitch: 4 };
export const SIGHT_IN_THE_DARK = 10;
const LAMPLIGHT = 10;

/** Adds the penalty for range, and returns the band. */
export function addRange(dice: Dice, bonus: Sum, { by, terms }: Attack, distance: number): number {
  if (terms.make.range === undefined) return 0;
  const farsight = effectOf(by, 'farsight');
  const reach = farsight?.raise === true ? 2 : 1;
  const band = distance <= terms.short * reach ? 0 : distance <= terms.medium * reach ? 1 : 2;
  if (distance > terms.longest * reach) refuseRange(dice, terms, distance, terms.longest * reach);
  if (dice.log !== undefined) explainRange(dice, terms, distance, band);
  if (band === 0) return 0;
  bonus.add('savage/range', BANDS[band] ?? '', -2 * band);
  if (farsight !== undefined) bonus.add('savage/powers', 'Farsight', band);
  return band;
}

function refuseRange(dice: Dice, { weapon, setting }: Terms, distance: number, longest: number): void {
  const length = formatLength(distance);
  if (setting === 'stun') dice.refuse('savage/stun', `Stun reaches only Short range, ${longest}", not ${length}"`);
  else dice.refuse('savage/range', `${length}" is beyond the ${longest}" of ${weapon.name}`);
}

function explainRange({ log }: Dice, { weapon: { name, range } }: Terms, distance: number, band: number): void {
  log?.note('savage/range', `${name} (${range?.join('/')}) at ${formatLength(distance)}": ${BANDS[band]}`);
}

export const mayBeDark = ({ fight, terms }: Attack): boolean =>
  terms.light !== 'normal' || fight.table.zones.length > 0;

export function addDarkness(
  dice: Dice,
  bonus: Sum,
  { fight, by, order, terms }: Attack,
  place: Position,
  distance: number,
) {
  const { light } = terms;
  const glow = glowAt(fight, place);
  const penalty = glow === 'obscure' ? 6 : DARKNESS[light];
  const darksight = effectOf(by, 'darksight');
  if (glow === 'obscure') bonus.add('savage/powers', 'Obscured', -penalty);
  else bonus.add('savage/light', 'Darkness', -penalty);
  if (glow === 'light') bonus.add('savage/powers', 'Light', penalty);
  else if (!glow && !order.light && distance <= LAMPLIGHT && devicesOf(by, 'lamp').length > 0) {
    bonus.add('savage/light', 'Glowrod', penalty);
  } else if (darksight) bonus.add('savage/powers', 'Darksight', darksight.raise ? penalty : Math.ceil(penalty / 2));
  else if (light === 'dark' && !order.light && distance > SIGHT_IN_THE_DARK) {
    dice.refuse('savage/light', `In the dark nobody can be seen beyond ${SIGHT_IN_THE_DARK}"`);
  }
}
