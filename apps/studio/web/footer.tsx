import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useStudio } from './studio.js';
import { useTask } from './task.js';

export function Footer(): VNode {
  const { data, connection } = useStudio();
  const { value, error, start } = useTask<string>();
  useEffect(() => {
    const ask = (): void => start(() => connection.engine.ready());
    ask();
    return connection.on('onLine', ask);
  }, []);
  const starting = data.project.language === 'python' ? 'Python is starting. You can type meanwhile.' : 'Starting…';
  return (
    <footer>
      <span role="status" class={error ? 'runtime lost' : value ? 'runtime ready' : 'runtime'}>
        {error ? `Your code cannot be run. ${error.message}` : value ? `Ready: ${value}` : starting}
      </span>
      <span>Times here are a guide. Your grade comes from your course's machine.</span>
      <span class="version">
        Ludus {data.version}, course {data.edition}
      </span>
    </footer>
  );
}
