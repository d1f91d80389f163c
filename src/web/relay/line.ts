import { EventSourceParserStream } from 'eventsource-parser/stream';
import { HEARTBEAT_MS } from '../../players/wire.ts';

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 3000;
const POST_MS = 10_000;

interface Ends {
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  hear(event: string, data: string): void;
  /** With the status, if the relay refused. True gives up until the page is next looked at. */
  lost(status: number | undefined): boolean;
}

/** A line to the relay that mends itself: after an error, after a silence, and whenever the device wakes. */
export function keepLine({ path, headers, hear, lost }: Ends) {
  const stopped = new AbortController();
  let attempt = new AbortController();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;
  let givenUp = false;

  async function listen(own: AbortController): Promise<number | undefined> {
    const watch = () => setTimeout(() => own.abort(), SILENCE_MS);
    let silence = watch();
    try {
      const response = await fetch(path, { headers, signal: own.signal, cache: 'no-store' });
      // A host of plain files may answer any address with a page.
      if (!response.body || !response.headers.get('Content-Type')?.startsWith('text/event-stream'))
        return response.status;
      const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      // Safari cannot `for await` over a stream.
      const reader = events.getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        clearTimeout(silence);
        silence = watch();
        hear(next.value.event ?? '', next.value.data);
        delay = FIRST_RETRY_MS;
      }
    } catch (error) {
      // A network's failures are TypeErrors. Anything else is a bug in `hear`.
      if (!own.signal.aborted && !(error instanceof TypeError)) console.error(error);
    } finally {
      clearTimeout(silence);
      own.abort();
    }
  }

  async function connect(): Promise<void> {
    const own = new AbortController();
    clearTimeout(retry);
    attempt.abort();
    attempt = own;
    givenUp = false;
    const status = await listen(own);
    if (attempt !== own || stopped.signal.aborted) return;
    givenUp = lost(status);
    if (!givenUp) retry = setTimeout(connect, delay);
    delay = Math.min(LAST_RETRY_MS, 2 * delay);
  }

  const { signal } = stopped;
  addEventListener('online', connect, { signal });
  addEventListener('focus', () => givenUp && connect(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  void connect();

  return {
    connect,
    /** Says whether the relay took it. */
    post: (body: string): Promise<boolean> =>
      fetch(path, {
        method: 'POST',
        headers,
        body,
        signal: AbortSignal.timeout(POST_MS),
      }).then(
        ({ ok }) => ok,
        () => false,
      ),
    /** Drops the line, to be mended as after any failure. */
    drop: (): void => attempt.abort(),
    stop(): void {
      stopped.abort();
      clearTimeout(retry);
      attempt.abort();
    },
  };
}
