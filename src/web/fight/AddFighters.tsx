import { useState } from 'react';
import type { Entry, Preset } from '../../engine/index.ts';
import { ConvertButton } from '../convert/ConvertButton.tsx';
import { ImportButton } from '../exchange/buttons.tsx';
import { Choice } from '../form/Choice.tsx';
import { Stepper } from '../form/inputs.tsx';
import { wordsFor } from '../form/options.ts';
import { NewFoeButton } from '../homebrew/NewFoeButton.tsx';
import { act, useCampaign, useFight } from '../state/session.ts';
import { usePainted } from '../ui/after-paint.ts';
import { Button, Chip } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

const ROLES = { foe: 'Foes', hero: 'Heroes', vehicle: 'Vehicles' } as const;
/** The presets in view are painted first, and the rest follow. */
const AT_ONCE = 7;
const COUNT = { type: 'number', min: 0, max: 200, whole: true, default: 0 } as const;

export default function AddFighters({ onClose }: { onClose(): void }) {
  const { system, fighters } = useFight();
  const encounters = useCampaign((campaign) => campaign.encounters);
  const [role, setRole] = useState<string>(fighters.length > 0 && !fighters.some(({ hero }) => hero) ? 'hero' : 'foe');
  const [counts, setCounts] = useState<Readonly<Record<string, unknown>>>({});
  const [side, setSide] = useState<unknown>();
  const joined = useCampaign(({ players }) => players !== null);
  const [hidden, setHidden] = useState(false);
  const drawn = usePainted() ? Infinity : AT_ONCE;
  const friendly = fighters.find(({ hero }) => hero)?.side ?? 'heroes';
  const hostile = fighters.find((fighter) => fighter.side !== friendly)?.side ?? 'foes';
  const sides = [...new Set([friendly, hostile, ...fighters.map((fighter) => fighter.side)])];

  function entryOf({ id, role: own, entry }: Preset) {
    const alone = counts[id] === 1 && !fighters.some(({ name, group }) => entry.name === name || entry.name === group);
    return { preset: id, side: side ?? (own === 'hero' ? friendly : hostile), ...(!alone && { count: counts[id] }) };
  }
  const chosen = system.presets.filter(({ id }) => counts[id]);
  const total = chosen.reduce((sum, { id }) => sum + (Number(counts[id]) || 0), 0);
  const seat = (entries: readonly Entry[]): boolean =>
    act({ do: 'add', fighters: hidden ? entries.map((entry) => ({ ...entry, hidden })) : entries });
  // Fighters who come by another way must not take with them those picked from the list.
  const leave = (): void => void (chosen.length === 0 && onClose());
  const add = (entries: readonly Entry[]): void => void (seat(entries) && leave());
  const foot = (
    <Button look="primary" disabled={chosen.length === 0} onClick={() => seat(chosen.map(entryOf)) && onClose()}>
      Add {total || ''} to the table
    </Button>
  );
  return (
    <Dialog wide title="Add fighters" onClose={onClose} foot={foot}>
      {joined && (
        <label className="tick">
          <input type="checkbox" checked={hidden} onChange={({ target }) => setHidden(target.checked)} />
          Hidden from the players
        </label>
      )}
      {encounters.length > 0 && (
        <div className="row">
          <span className="muted">Prepared:</span>
          {encounters.map(({ title, fighters: entries }) => (
            <Button key={title} onClick={() => add(entries)}>
              {title}
            </Button>
          ))}
        </div>
      )}
      <div className="chips">
        {Object.entries(ROLES).map(([id, title]) => (
          <Chip key={id} on={id === role} onClick={() => setRole(id)}>
            {title}
          </Chip>
        ))}
        <div className="tools">
          <ImportButton look="quiet" place="fight" onDone={(seated) => seated && leave()} />
          <NewFoeButton look="quiet" />
          <ConvertButton purpose={{ onFoe: (entry) => add([{ ...entry, side: side ?? hostile }]) }} />
        </div>
      </div>
      <ul>
        {system.presets
          .filter((preset) => preset.role === role)
          .slice(0, drawn)
          .map(({ id, entry, origin, description }) => (
            <li key={id} className="preset unlabelled">
              <p className="grow">
                <b>{String(entry.name)}</b> {origin === 'homebrew' && <span className="tag">Homebrew</span>}
                <br />
                <span className="muted small">{description}</span>
              </p>
              <Stepper
                label={String(entry.name)}
                form={COUNT}
                value={counts[id]}
                onChange={(count) => setCounts({ ...counts, [id]: count })}
              />
            </li>
          ))}
      </ul>
      <Choice
        label="Side, if not their usual"
        form={{ type: 'choice', values: sides, optional: true }}
        options={sides.map((value) => ({ value, label: `With ${wordsFor(value)}` }))}
        value={side}
        onChange={setSide}
      />
      <p className="muted small">
        All but your homebrew are supplied by Datapad. Edit any of them once they are at the table.
      </p>
    </Dialog>
  );
}
