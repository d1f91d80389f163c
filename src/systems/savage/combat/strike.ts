import { acingDice } from '../../../dice/index.ts';
import { type Dice, distanceBetween, type Roll, refit } from '../../../engine/index.ts';
import { effectOf } from '../gadgets/effects.ts';
import { rollTotal } from '../rolls.ts';
import type { SavageFighter } from '../schema/shape.ts';
import { shelterOf } from '../vehicles/crew.ts';
import { blowOf } from './blow.ts';
import { harm, mishap } from './damage.ts';
import { markOf } from './marks.ts';
import { countIn, fumblesIn, HIT, hitsIn, type Mark, RAISED, type Tally } from './tally.ts';
import type { Attack } from './terms.ts';
import { rollVolley, times } from './volley.ts';
import { ADJACENT } from './weapons.ts';

/** An attack on named targets, near or far, with one die or several. Returns whether a skill die showed 1, if `watch`. */
export function strike(dice: Dice, attack: Attack, watch: boolean): boolean {
  const { fight, by, order, terms } = attack;
  const first = markOf(dice, attack, attack.targets.shares(dice, fight, attack.dice));
  const strays = fight.options.strayShots && terms.style === 'shot';
  const tally = rollVolley(dice, attack, first, strays && order.fire === 'auto' ? 2 : strays || watch ? 1 : 0);
  for (let die = 0; die < attack.dice; die++) dice.attack(by, terms.weapon);
  for (let mark: Mark | undefined = first; mark !== undefined; mark = mark.next) {
    const hits = hitsIn(tally, mark);
    dice.log?.outcome('savage/to-hit', verdict(attack, mark, hits));
    if (hits === 0) dice.involve(mark.target);
    else if (dice.follows(mark.target)) land(dice, attack, mark, tally, hits);
    if (terms.melee && hits > 0) touchField(dice, attack, mark.target);
  }
  if (strays) scatter(dice, attack, first, tally);
  return fumblesIn(tally) > 0;
}

function scatter(dice: Dice, attack: Attack, first: Mark, tally: Tally): void {
  const marks: Mark[] = [];
  for (let mark: Mark | undefined = first; mark !== undefined; mark = mark.next) marks.push(mark);
  const misses = marks.reduce((left, mark) => left - hitsIn(tally, mark), attack.dice);
  dice.each(times(Math.min(misses, fumblesIn(tally))), () => stray(dice, attack, marks));
}

/** Hits are resolved highest first. */
function land(dice: Dice, attack: Attack, mark: Mark, tally: Tally, hits: number): void {
  dice.hit(mark.target);
  if (hits === 1) landOne(dice, attack, mark, tally, 0);
  else landEach(dice, attack, mark, tally, hits);
}

function landEach(dice: Dice, attack: Attack, mark: Mark, tally: Tally, hits: number): void {
  dice.each(times(hits), (_, hit) => landOne(dice, attack, mark, tally, hit));
}

const verdict = ({ by }: Attack, { target }: Mark, hits: number): string =>
  `${by.name} ${hits === 0 ? 'misses' : 'hits'} ${target.name}${hits > 1 ? ` ${hits} times` : ''}`;

function landOne(dice: Dice, attack: Attack, mark: Mark, tally: Tally, hit: number): void {
  const { fight, order } = attack;
  const raises = countIn(tally, mark, RAISED);
  const through = mark.leeway > 0 && hit >= raises + countIn(tally, mark, HIT);
  const blow = blowOf(dice, attack, mark.target, hit < raises, through ? (order.coverStrength ?? 0) : 0);
  const damage = harm(dice, fight, mark.target, blow);
  if (order.calledShot !== undefined && order.calledShot === 'disarm' && damage)
    disarm(dice, attack, mark.target, damage);
}

function disarm(dice: Dice, { fight }: Attack, target: SavageFighter, damage: Roll): void {
  const held = target.gear.find(({ item, ready, mount }) => item.kind === 'weapon' && ready && !mount);
  if (!held || target.sheet.vehicle) return;
  const strength = rollTotal(dice, target, 'strength');
  const keeps = strength.minus(damage).atLeast(0);
  dice.log?.outcome(
    'savage/called-shot',
    `Strength ${strength.value()} against damage ${damage.value()}: ${target.name} ${keeps ? 'keeps hold of' : 'drops'} ${held.item.name}`,
  );
  if (keeps) return;
  held.ready = false;
  refit(fight, target);
}

function touchField(dice: Dice, { fight, by }: Attack, target: SavageFighter): void {
  const field = effectOf(target, 'damage-field');
  if (!field) return;
  dice.log?.note('savage/powers', `${by.name} touches a damage field`);
  dice.against(by, () => harm(dice, fight, by, mishap(target, acingDice(2, field.raise ? 8 : 6), 'torso')));
}

function stray(dice: Dice, attack: Attack, marks: readonly Mark[]): void {
  const { fight, by } = attack;
  const isNear = ({ position }: SavageFighter) =>
    marks.some(({ target }) => distanceBetween(target.position, position) <= ADJACENT);
  const near = fight.fighters.filter((one) => one !== by && !marks.some(({ target }) => target === one) && isNear(one));
  const victim = near.length > 1 ? near[dice.draw(near.length)] : near[0];
  if (!victim) return;
  dice.against(victim, () => {
    if (victim.withdrawn === 'fled' || shelterOf(fight, victim)) return;
    dice.hit(victim);
    dice.log?.outcome('savage/stray-shots', `A stray shot hits ${victim.name}`);
    harm(dice, fight, victim, blowOf(dice, attack, victim, false, 0));
  });
}
