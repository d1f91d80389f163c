import { useLayoutEffect, useRef, useState } from 'react';
import type { Fight, Position } from '../../engine/index.ts';

const MARGIN = 44;

/** What part of the board is shown: its middle, and pixels to one unit of length. */
interface View {
  readonly centre: Position;
  readonly scale: number;
}

/** Fits everyone in when the cast or the size changes, and otherwise stays where the GM has put it. */
export function useView(fight: Fight) {
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState<Position>([0, 0]);
  useLayoutEffect(() => {
    const ground = frame.current;
    if (!ground) return;
    // Measuring at once puts the tokens in the board's first frame.
    const measure = (): void => {
      const [across, down] = [ground.clientWidth, ground.clientHeight];
      setSize((size) => (size[0] === across && size[1] === down ? size : [across, down]));
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(ground);
    return () => observer.disconnect();
  }, []);

  const cast = `${width} ${height} ${fight.fighters.length}`;
  const [held, setHeld] = useState<{ cast: string; view: View }>();
  const view = held?.cast === cast ? held.view : fitted(fight, width, height);
  if (held?.cast !== cast) setHeld({ cast, view });
  const { centre, scale } = view;
  const change = (changes: Partial<View>): void => setHeld({ cast, view: { ...view, ...changes } });
  return {
    frame,
    width,
    height,
    scale,
    toScreen: ([x, y]: Position): Position => [
      width / 2 + (x - centre[0]) * scale,
      height / 2 + (y - centre[1]) * scale,
    ],
    toBoard({ clientX, clientY }: { clientX: number; clientY: number }): Position {
      const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
      const tenths = (length: number): number => Math.round(length * 10) / 10 + 0;
      return [
        tenths(centre[0] + (clientX - left - width / 2) / scale),
        tenths(centre[1] + (clientY - top - height / 2) / scale),
      ];
    },
    pan: (dx: number, dy: number) => change({ centre: [centre[0] - dx / scale, centre[1] - dy / scale] }),
    zoom: (by: number) => change({ scale: scale * by }),
    fit: () => setHeld(undefined),
  };
}

export type BoardView = ReturnType<typeof useView>;

function fitted({ fighters, system }: Fight, width: number, height: number): View {
  const span = (axis: 0 | 1, room: number) => {
    const places = fighters.map(({ position }) => position[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    return {
      middle: (low + high) / 2,
      scale: Math.max(1, room - 2 * MARGIN) / Math.max(high - low, system.board.apart / 2),
    };
  };
  const [across, down] = [span(0, width - MARGIN), span(1, height)];
  return { centre: [across.middle, down.middle], scale: Math.min(across.scale, down.scale) };
}
