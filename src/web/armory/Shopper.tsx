import { Backpack } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Fight, type Fighter, labelOf, weightCarried } from '../../engine/index.ts';
import { hrefOf } from '../state/route.ts';
import { usePainted } from '../ui/after-paint.ts';
import { IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useWide } from '../ui/useWide.ts';
import { canBuy } from './shopping.ts';
import { numberIn, weightIn } from './words.ts';

const LOAD = /\b(load|encumb|weight|carr[iy])/i;

interface Props {
  fight: Fight;
  shopper: Fighter;
}

/** Who is shopping, with their credits and load. It stays in view. */
export function Shopper({
  fight,
  shopper,
  children,
}: {
  fight: Fight;
  shopper: Fighter | undefined;
  children: ReactNode;
}) {
  const wide = useWide();
  const [open, setOpen] = useState(false);
  // A closed list shows one name, so the rest can follow.
  const painted = usePainted();
  if (!shopper) {
    return (
      <section className="panel shopper row" aria-label="Shopper">
        <p className="muted grow">Nobody is here to equip.</p>
        <a className="button" href={hrefOf('characters')}>
          Make a character
        </a>
      </section>
    );
  }
  const everyone = painted ? fight.fighters.toSorted((a, b) => Number(b.hero) - Number(a.hero)) : [shopper];
  return (
    <section className="panel shopper" aria-label="Shopper">
      <label className="shopper-who">
        <span className="muted">For</span>
        <select
          aria-label="Shopping for"
          value={shopper.name}
          onChange={({ target }) => location.replace(hrefOf('armory', { for: target.value }))}
        >
          {everyone.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {children}
      {!wide && (
        <IconButton look="plain" label={`What ${shopper.name} has`} icon={Backpack} onClick={() => setOpen(true)} />
      )}
      <Means fight={fight} shopper={shopper} />
      {wide && <Belongings fight={fight} shopper={shopper} />}
      {open && (
        <Dialog title={`What ${shopper.name} has`} onClose={() => setOpen(false)}>
          <Belongings fight={fight} shopper={shopper} />
        </Dialog>
      )}
    </section>
  );
}

function Means({ fight, shopper }: Props) {
  const { system } = fight;
  const figures = useMemo(() => {
    const sheet = fight.system.characters.sheetOf(fight, shopper).flatMap((section) => section.figures);
    return sheet.filter(({ label }) => LOAD.test(label));
  }, [fight, shopper]);
  const weight = weightCarried(shopper.gear);
  const onSheet = figures.some(({ value }) => Number.parseFloat(value) === weight);
  const weighs = !onSheet && (weight > 0 || system.catalog.some((item) => item.weight));
  const means = [
    ...(canBuy(fight, shopper) ? [{ label: 'Credits', value: numberIn(shopper.credits) }] : []),
    ...(weighs ? [{ label: 'Carrying', value: weightIn(system, weight) }] : []),
    ...figures,
  ];
  return (
    <dl className="shopper-means">
      {means.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Belongings({ fight, shopper }: Props) {
  return (
    <>
      {shopper.gear.length === 0 && <p className="muted">Nothing is carried yet.</p>}
      <ul className="shopper-gear" aria-label="Carried">
        {shopper.gear.map((carried) => {
          const { item, count } = carried;
          const label = labelOf(shopper, carried);
          return (
            <li key={label}>
              <span className="grow">{count === 1 ? label : `${count} × ${label}`}</span>
              {item.weight !== undefined && (
                <span className="muted small">{weightIn(fight.system, item.weight * count)}</span>
              )}
            </li>
          );
        })}
      </ul>
      <a className="button" href={hrefOf('characters', { who: shopper.name, tab: 'gear' })}>
        Manage on the sheet
      </a>
    </>
  );
}
