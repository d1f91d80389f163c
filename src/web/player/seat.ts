import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { startCampaign } from '../../campaign/index.ts';
import type { Entry, Fight } from '../../engine/index.ts';
import { type Request, randomWord, readKnown, type View, type Wish, withCommonFoes } from '../../players/index.ts';
import { guestPath, HEADERS } from '../../players/wire.ts';
import { loadSystem } from '../../systems/index.ts';
import { keepLine } from '../relay/line.ts';
import type { Link } from '../relay/link.ts';
import { openCampaign } from '../state/session.ts';

const RESEND_MS = 1500;

/** What this device remembers of one table, so that a reload neither loses its seat nor drops a request. */
interface Kept {
  readonly key: string;
  /** Sent again and again until a receipt answers it. */
  readonly request: Request | null;
  readonly lastAttack: Entry | null;
}

/** The fight as this guest knows it, and the same with common foes in the stand-ins' places. */
export interface Fights {
  readonly fight: Fight;
  readonly common: Fight;
}

interface Seat {
  /** `away` is the GM's tab; `shut` means that the link and the key are both refused. */
  readonly status: 'connecting' | 'live' | 'lost' | 'away' | 'shut';
  readonly view?: View;
  readonly fights?: Fights | undefined;
  readonly refusal: string | null;
}

export const useSeat = create<Seat>(() => ({ status: 'connecting', refusal: null }));
export const useKept = create<Kept>()(
  persist((): Kept => ({ key: randomWord(26), request: null, lastAttack: null }), { name: '', skipHydration: true }),
);

let line: ReturnType<typeof keepLine> | undefined;

export function attend({ table, invite, screen }: Link): void {
  useKept.persist.setOptions({ name: `datapad-${screen ? 'screen' : 'seat'}-${table}` });
  useKept.persist.rehydrate();
  // A new key is stored before it is first used.
  useKept.setState({});
  let knock = screen;
  let broken = false;
  let shut = false;
  let queue = Promise.resolve();

  async function hear(event: string, data: string): Promise<void> {
    if (event === 'away') useSeat.setState({ status: 'away' });
    if (event !== 'view') return;
    const view: View = JSON.parse(data);
    await show(view);
    if (knock && view.kind === 'lobby') ask({ kind: 'join', player: '', hero: null });
    knock = false;
  }

  line = keepLine({
    path: guestPath(table),
    headers: { [HEADERS.key]: useKept.getState().key, [HEADERS.invite]: invite },
    hear(event, data) {
      shut = event === 'shut';
      // A browser remembers a failed import until the page is loaded again, which must wait for the relay to be back.
      if (broken && event === 'view') location.reload();
      queue = queue
        .then(() => hear(event, data))
        .catch(() => {
          broken = true;
          setTimeout(() => line?.connect(), RESEND_MS);
        });
    },
    lost(status) {
      shut ||= status === 403;
      const trouble = shut ? 'shut' : 'lost';
      queue = queue.then(() => useSeat.setState({ status: trouble }));
      return shut;
    },
  });
  setInterval(deliver, RESEND_MS);
}

async function show(view: View): Promise<void> {
  const before = useSeat.getState();
  let fights: Fights | undefined;
  if (view.kind === 'table') {
    // A half-filled form is kept for as long as the fight is the same object.
    const same = before.view?.kind === 'table' && JSON.stringify(before.view.known) === JSON.stringify(view.known);
    const system = await loadSystem(view.known.fight.system);
    fights = same
      ? before.fights
      : { fight: readKnown(system, view.known), common: withCommonFoes(system, view.known) };
    // The app's components look the rules up in the open campaign.
    if (fights && !same) openCampaign(startCampaign('', fights.fight));
  }
  const { request } = useKept.getState();
  const answered = request && (view.kind === 'lobby' ? view.state !== request.state : view.receipt.id >= request.id);
  const refusal = answered ? view.receipt.refusal : view.state === before.view?.state ? before.refusal : null;
  useSeat.setState({ status: 'live', view, fights, refusal });
  if (answered) useKept.setState({ request: null });
  else deliver();
}

function deliver(): void {
  const { request } = useKept.getState();
  if (request && useSeat.getState().status === 'live') void line?.post(JSON.stringify(request));
}

/** One request at a time: a second tap before the answer does nothing. */
export function ask(wish: Wish | { kind: 'act'; action: Entry }): void {
  const { view } = useSeat.getState();
  if (!view || useKept.getState().request) return;
  useSeat.setState({ refusal: null });
  useKept.setState({ request: { id: view.receipt.id + 1, state: view.state, wish } });
  deliver();
}

export const useBusy = (): boolean => useKept(({ request }) => request !== null);
