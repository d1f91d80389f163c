import { useState } from 'react';
import {
  attackKeys,
  distanceBetween,
  type Fight,
  type Fighter,
  field,
  formOf,
  isFighting,
  listOf,
} from '../../engine/index.ts';
import { Chip } from '../ui/Button.tsx';
import { lengthIn } from '../ui/words.ts';
import type { ControlProps, Setting } from './Control.tsx';
import { Labelled } from './inputs.tsx';
import { Chosen } from './List.tsx';

const MOST_CHIPS = 6;
export const TARGETS = formOf(attackKeys.at).title;
export const PATIENT = formOf(field.patient).title;

/** Standing enemies first, each lot nearest first. */
export function likelyTargets(fight: Fight, from: Fighter | undefined): Fighter[] {
  const rank = (other: Fighter): number => Number(other.side === from?.side) * 2 + Number(!isFighting(fight, other));
  const distance = (other: Fighter): number => (from ? distanceBetween(from.position, other.position) : 0);
  return fight.fighters.toSorted((a, b) => rank(a) - rank(b) || distance(a) - distance(b));
}

/** Friends first, and of them the fallen. */
export function likelyPatients(fight: Fight, medic: Fighter | undefined): Fighter[] {
  const rank = (other: Fighter): number => Number(other.side !== medic?.side) * 2 + Number(isFighting(fight, other));
  return likelyTargets(fight, medic).sort((a, b) => rank(a) - rank(b));
}

/** A long name is clipped ahead of its number, which is what tells one trooper from the next. */
function Name({ name }: { name: string }) {
  const [, words = name, number] = /^(.*)( \d+)$/.exec(name) ?? [];
  return (
    <span className="target-name" title={name}>
      <span className="clip">{words}</span>
      {number}
    </span>
  );
}

/** One tap picks one target. With "Several" each tap adds one, and the same fighter may be added again. */
export function Targets({ label, form, value, onChange, setting, allowed }: ControlProps & { setting: Setting }) {
  const { fight, fighter } = setting;
  const chosen = listOf(value).map(String);
  const [adding, setAdding] = useState(false);
  const [everyone, setEveryone] = useState(false);
  const alone = form.type === 'list' && form.max === 1;
  const several = adding || chosen.length > 1;
  const tending = form.title === PATIENT;
  const all = (tending ? likelyPatients : likelyTargets)(fight, fighter).filter(
    ({ name }) => !allowed || allowed.includes(name),
  );
  const likely = all.filter((one) => one.side !== fighter?.side && isFighting(fight, one));
  const near = (allowed || tending || likely.length === 0 ? all : likely).slice(0, MOST_CHIPS);
  const shown = all.filter((one) => everyone || near.includes(one) || (!several && chosen.includes(one.name)));
  const change = (names: string[]): void => onChange(names.length > 0 ? names : undefined);
  const clearable = form.optional && form.title !== TARGETS && !(tending && allowed);
  const pick = (name: string): void => {
    change(several ? [...chosen, name] : clearable && chosen[0] === name ? [] : [name]);
    if (!several) setEveryone(false);
  };
  return (
    <Labelled label={label} form={form} whole>
      <div className="targets">
        {shown.map((one) => (
          <Chip key={one.name} on={chosen.includes(one.name)} onClick={() => pick(one.name)}>
            <Name name={one.name} />
            {fighter && one !== fighter && (
              <span className="small muted">
                {lengthIn(fight.system, distanceBetween(fighter.position, one.position))}
              </span>
            )}
          </Chip>
        ))}
        {(everyone || shown.length < all.length) && (
          <Chip on={everyone} onClick={() => setEveryone(!everyone)}>
            Others…
          </Chip>
        )}
        {!alone && (all.length > 1 || several || form.title === TARGETS) && (
          <Chip
            on={several}
            onClick={() => {
              setAdding(!several);
              change(chosen.slice(0, 1));
            }}
          >
            Several…
          </Chip>
        )}
      </div>
      {several && (
        <Chosen
          names={chosen.map((name, at) => `${at + 1}. ${name}`)}
          onRemove={(at) => change(chosen.toSpliced(at, 1))}
        />
      )}
    </Labelled>
  );
}
