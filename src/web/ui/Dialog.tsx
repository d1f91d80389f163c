import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';
import { useShown } from './Kept.tsx';

interface DialogProps {
  title: ReactNode;
  onClose(): void;
  /** Buttons, kept in view below the content. */
  foot?: ReactNode;
  wide?: boolean;
  /** When this changes the content starts afresh, which is far quicker than closing and opening again. */
  step?: string | number;
  children: ReactNode;
}

/** Modal while it is rendered. Focus starts on whatever inside has `data-first`. */
export function Dialog({ title, onClose, foot, wide, step, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, rather than just removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step has its own first control
  useLayoutEffect(() => ref.current?.querySelector<HTMLElement>('[data-first]')?.focus(), [step]);
  // Back can put a screen away under its dialog, which would hold the page hostage unseen.
  const shown = useShown();
  useEffect(() => {
    if (!shown) onClose();
  });
  return (
    <dialog
      ref={ref}
      className={`dialog ${wide ? 'wide' : ''}`}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={id} className="grow">
          {title}
        </h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div key={step} className="dialog-body stack">
        {children}
      </div>
      {foot && <div className="dialog-foot">{foot}</div>}
    </dialog>
  );
}
