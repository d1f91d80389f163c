import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, memo } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  /** `primary` is the next thing to press: one to a screen or dialog. */
  look?: 'primary' | 'plain' | 'quiet' | 'danger' | undefined;
  icon?: LucideIcon | undefined;
}

/** An icon is several components deep, and seldom changes. */
export const Glyph = memo(({ of: Icon, size }: { of: LucideIcon; size: number }) => <Icon size={size} aria-hidden />);

export function Button({ look, icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${look ?? ''} ${className}`} {...rest}>
      {icon && <Glyph of={icon} size={17} />}
      {children}
    </button>
  );
}

export function IconButton({ label, look = 'quiet', ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button look={look} className="icon" aria-label={label} title={label} {...rest} />;
}

/** One of several that can be on or off. */
export function Chip({ on, className = '', ...rest }: ComponentProps<'button'> & { on: boolean }) {
  return <button type="button" className={`chip ${className}`} aria-pressed={on} {...rest} />;
}
