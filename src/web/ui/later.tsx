import { type ComponentType, useEffect } from 'react';
import { create } from 'zustand';

/** Long enough for the screen in view to have settled. */
const AHEAD_MS = 2000;

/**
 * A component whose code is fetched when it is first shown, or before that once the app is idle. `lazy` would not do:
 * React holds back whatever follows a Suspense fallback for 300 ms.
 */
export function later<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  aheadMs = AHEAD_MS,
): ComponentType<Props> {
  const useLoaded = create<{ View?: ComponentType<Props>; fault?: unknown }>(() => ({}));
  const arrive = () => load().then((module) => useLoaded.setState({ View: module.default, fault: undefined }));
  // A failure here is met again, and shown, when the component is wanted.
  setTimeout(() => useLoaded.getState().View || arrive().catch(() => {}), aheadMs);
  // biome-ignore lint/correctness/noComponentHookFactories: `later` is called once, at the top of a module
  return function Later(props) {
    const { View, fault } = useLoaded();
    useEffect(() => {
      if (!View) arrive().catch((error: unknown) => useLoaded.setState({ fault: error }));
    }, [View]);
    if (fault) throw fault;
    return View ? <View {...props} /> : null;
  };
}
