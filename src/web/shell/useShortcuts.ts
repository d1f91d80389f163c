import { useEffect, useEffectEvent } from 'react';
import { useShown } from '../ui/Kept.tsx';

/** Keys such as `r` or `ctrl+z`, which rest while something is being typed or a dialog is open. */
export function useShortcuts(shortcuts: Readonly<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing =
      event.target instanceof Element && event.target.closest('input:not([type=checkbox]), select, textarea');
    if (typing || event.altKey || event.repeat || document.querySelector('dialog[open]')) return;
    const held = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${event.shiftKey ? 'shift+' : ''}`;
    const shortcut = shortcuts[held + event.key.toLowerCase()];
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
  const shown = useShown();
  useEffect(() => {
    if (!shown) return;
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [shown]);
}
