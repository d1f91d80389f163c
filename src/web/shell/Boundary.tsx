import { Component, type ReactNode } from 'react';
import { backUp } from '../storage/back-up.ts';
import { reasonFor } from '../storage/database.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

interface BoundaryProps {
  /** One more way out. */
  escape?: { label: string; run(): void };
  /** A change in this is a reason to try again. */
  retry?: unknown;
  children: ReactNode;
}

/** Shows a message in place of whatever fails to draw, and leaves the rest of the app alone. */
export class Boundary extends Component<BoundaryProps, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null };

  static getDerivedStateFromError = (error: unknown) => ({ fault: reasonFor(error) });

  override componentDidUpdate({ retry }: BoundaryProps) {
    if (this.state.fault !== null && retry !== this.props.retry) this.setState({ fault: null });
  }

  override render() {
    const { escape: way, children } = this.props;
    if (this.state.fault === null) return children;
    return (
      <div className="page">
        <h1>This screen cannot be shown</h1>
        <Notice bad>Your game has not been changed. The cause: {this.state.fault}.</Notice>
        <div className="row">
          <Button look="primary" onClick={() => location.reload()}>
            Reload
          </Button>
          <Button onClick={backUp}>Back up now</Button>
          {way && <Button onClick={way.run}>{way.label}</Button>}
        </div>
      </div>
    );
  }
}
