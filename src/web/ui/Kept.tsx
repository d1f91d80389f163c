import { createContext, type ReactNode, use, useState } from 'react';

const Shown = createContext(true);

/** False inside a `Kept` that is put away. */
export const useShown = (): boolean => use(Shown);

/**
 * Once shown, it keeps its state, scrolling and layout while it is put away, so that coming back costs little.
 * React's `Activity` would not do: it hides with `display`, and the browser then forgets the layout.
 */
export function Kept({ shown, children }: { shown: boolean; children: ReactNode }) {
  const [begun, setBegun] = useState(shown);
  if (shown && !begun) setBegun(true);
  return (
    <div className={`kept ${shown ? '' : 'away'}`}>
      <Shown value={shown}>{begun && children}</Shown>
    </div>
  );
}
