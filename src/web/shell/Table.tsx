import { type LucideIcon, Moon, Redo2, Sun, Undo2 } from 'lucide-react';
import { memo, useEffect } from 'react';
import { type LogEntry, titleOfCommand } from '../../campaign/index.ts';
import { PlayersButton } from '../host/PlayersButton.tsx';
import { Latest } from '../play/Latest.tsx';
import { Prompt } from '../play/Prompt.tsx';
import { RuleDialog } from '../play/RuleLink.tsx';
import { hrefOf, useRoute } from '../state/route.ts';
import { redoNext, undoLast, useCampaign, useSession } from '../state/session.ts';
import { useSettings } from '../state/settings.ts';
import { Notices } from '../storage/Notices.tsx';
import { SaveState } from '../storage/SaveState.tsx';
import { Glyph, IconButton } from '../ui/Button.tsx';
import { Kept } from '../ui/Kept.tsx';
import { useWide } from '../ui/useWide.ts';
import { Boundary } from './Boundary.tsx';
import { FIGHT, SCREENS } from './screens.ts';
import { useShortcuts } from './useShortcuts.ts';

/** The open campaign: the bar above, the list of screens, and the dialogs that any screen can bring up. */
export default function Table() {
  const route = useRoute();
  const screen = SCREENS.find(({ id }) => id === route.screen) ?? FIGHT;
  useEffect(() => {
    document.title = `${screen.title} · Datapad`;
  }, [screen]);
  // A result belongs to the place where it came about.
  useEffect(() => {
    const forget = (): void => useSession.setState({ latest: null });
    addEventListener('hashchange', forget);
    return () => removeEventListener('hashchange', forget);
  }, []);
  return (
    <div className="table">
      <TopBar />
      <Notices />
      <nav aria-label="Screens">
        {SCREENS.map(({ id, title, icon }) => (
          <a key={id} href={hrefOf(id)} aria-current={id === screen.id ? 'page' : undefined}>
            <Glyph of={icon} size={20} />
            {title}
          </a>
        ))}
      </nav>
      <main>
        <Kept shown={screen === FIGHT}>
          <Boundary retry={screen}>
            <FIGHT.View />
          </Boundary>
        </Kept>
        {screen !== FIGHT && (
          <div key={screen.id} className="screen">
            <Boundary>
              <screen.View />
            </Boundary>
            <Latest />
          </div>
        )}
      </main>
      <Prompt />
      <RuleDialog />
    </div>
  );
}

const TopBar = memo(function TopBar() {
  const name = useCampaign((campaign) => campaign.name);
  const { fight, log, cursor } = useCampaign(({ game }) => game);
  const dark = useSettings(({ theme }) => theme === 'dark');
  // A phone needs the room for the campaign's name, and has the theme on the Campaign screen.
  const wide = useWide();
  useShortcuts({ 'ctrl+z': undoLast, 'ctrl+shift+z': redoNext, 'ctrl+y': redoNext });
  const step = (label: string, icon: LucideIcon, entry: LogEntry | undefined, run: () => void) => (
    <IconButton
      label={label}
      title={entry ? `${label} “${titleOfCommand(fight, entry.command)}”` : label}
      icon={icon}
      disabled={!entry}
      onClick={run}
    />
  );
  return (
    <header>
      <img src="./icon.svg" alt="Datapad" width={30} height={30} />
      <p className="clip grow">
        <b>{name}</b>{' '}
        {!name.includes(fight.system.name) && <span className="muted system-name">{fight.system.name}</span>}
      </p>
      <SaveState />
      <PlayersButton />
      {step('Undo', Undo2, log[cursor - 1], undoLast)}
      {step('Redo', Redo2, log[cursor], redoNext)}
      {wide && (
        <IconButton
          label={dark ? 'Light theme' : 'Dark theme'}
          icon={dark ? Sun : Moon}
          onClick={() => useSettings.setState({ theme: dark ? 'light' : 'dark' })}
        />
      )}
    </header>
  );
});
