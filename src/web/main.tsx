import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { followTheme } from './state/theme.ts';
import { keepCampaigns } from './storage/keep.ts';
import { workOffline } from './storage/updates.ts';

followTheme();

// Nothing is drawn until the last campaign is back, so that the welcome screen does not flash by.
void keepCampaigns().finally(() => {
  const root = document.getElementById('app');
  if (root) createRoot(root).render(<App />);
  workOffline();
});
