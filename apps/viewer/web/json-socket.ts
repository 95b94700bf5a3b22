import { useEffect, useRef, useState } from 'preact/hooks';

const RETRY_MS = 1000;

/** A WebSocket to the server that made this page. It connects again by itself, unless `finished` says that there is no need. */
export function useJsonSocket<Incoming, Outgoing>(
  receive: (message: Incoming) => void,
  finished = false,
): { readonly lost: boolean; send(message: Outgoing): void } {
  const socket = useRef<WebSocket>();
  const latest = useRef({ receive, finished });
  latest.current = { receive, finished };
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const connect = (): void => {
      const opened = (socket.current = new WebSocket(`${location.origin.replace('http', 'ws')}${location.pathname}`));
      opened.onopen = () => setLost(false);
      opened.onmessage = ({ data }) => latest.current.receive(JSON.parse(data as string) as Incoming);
      opened.onclose = () => {
        setLost(true);
        if (!latest.current.finished) setTimeout(connect, RETRY_MS);
      };
    };
    connect();
  }, []);
  return {
    lost,
    send(message) {
      if (socket.current?.readyState === WebSocket.OPEN) socket.current.send(JSON.stringify(message));
    },
  };
}
