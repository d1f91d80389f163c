import { startTransition, useEffect, useState } from 'react';

/** Keeps work out of the way of the frame that answers a tap. It gives a way to call the work off. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = (): void => {
    timer = setTimeout(work);
  };
  // A hidden tab paints nothing.
  const frame = document.hidden ? void soon() : requestAnimationFrame(soon);
  return () => {
    if (frame !== undefined) cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/**
 * Whether `subject` has been painted, so that what is out of view can be drawn too. `useDeferredValue` would not do:
 * its second render often gets in ahead of the first one's paint.
 */
export function usePainted(subject?: unknown): boolean {
  const [painted, setPainted] = useState<{ subject: unknown }>();
  useEffect(() => afterPaint(() => startTransition(() => setPainted({ subject }))), [subject]);
  return painted !== undefined && painted.subject === subject;
}
