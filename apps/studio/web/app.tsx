import { speller } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Place } from '../src/project.js';
import { CheckPanel } from './check/check-panel.js';
import { useChecks } from './check/checks.js';
import { Editor } from './editor/index.js';
import { Footer } from './footer.js';
import { HandoutPanel, START_HERE } from './handout/handout-panel.js';
import { Header } from './header.js';
import { PlayPanel } from './play/play-panel.js';
import { useProblems } from './problems.js';
import { useRemembered } from './remembered.js';
import { RunPanel } from './run/run-panel.js';
import { Split } from './split.js';
import { StepPanel } from './step/step-panel.js';
import type { EditorLink } from './step/stepper.js';
import { runnerLanguage, StudioContext, type Studio, type Subject } from './studio.js';
import { Tabs } from './tabs.js';
import { ShowLine } from './viewer.js';
import { useWork, WorkNotices } from './work/index.js';

type Tab = 'Handout' | 'Check' | 'Play' | 'Run' | 'Step';

export function App({ data, connection, work, arena }: Pick<Studio, 'data' | 'connection' | 'work' | 'arena'>): VNode {
  const { project, stages } = data;
  const files = useWork(work);
  const [chosen, choose] = useRemembered(`${project.key}/place`, { stage: 0, handout: START_HERE });
  const stage = (stages.find(({ number }) => number === chosen.stage) ?? stages[0])?.number ?? 1;
  const [tab, setTab] = useState<Tab>('Handout');
  const [reveal, setReveal] = useState<Place>();
  const [subject, setSubject] = useState<Subject>();
  const [link, setLink] = useState<EditorLink>();
  const checks = useChecks(data, connection, work);
  const problems = useProblems(connection, files, checks.byStage[stage]);
  const spell = useMemo(() => speller(runnerLanguage(data), project.types), []);

  function chooseStage(number: number): void {
    const handout = stages.find((one) => one.number === number)?.handout;
    choose((before) => ({ stage: number, handout: handout ?? before.handout }));
  }

  function check(number: number): void {
    if (number !== stage) chooseStage(number);
    setTab('Check');
    checks.start([number]);
  }

  /** The big button must not check one stage while another's handout is being read. */
  function read(handout: string): void {
    choose(() => ({ handout, stage: stages.find((one) => one.handout === handout)?.number ?? stage }));
  }

  useLayoutEffect(() => {
    const linked = Number(new URLSearchParams(location.search).get('stage'));
    if (!arena || linked === 0) return;
    chooseStage(linked);
    history.replaceState(null, '', location.pathname);
  }, []);

  const checkNow = useRef(() => check(stage));
  checkNow.current = () => check(stage);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (
        !['Enter', 's'].includes(event.key) ||
        event.altKey ||
        !(event.ctrlKey || event.metaKey) ||
        document.querySelector('dialog[open]')
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      void work.flush();
      checkNow.current();
    };
    addEventListener('keydown', onKey, { capture: true });
    return work.subscribe((cause) => cause === 'elsewhere' && data.folder !== undefined && checkNow.current());
  }, []);

  const step = (next: Subject): void => (setSubject(next), setTab('Step'));
  const studio = useMemo(() => ({ data, connection, work, arena, stage, check, step, spell }), [stage, checks.start]);
  const showLine = useMemo(() => (file: string, line: number) => setReveal({ file, line }), []);
  const stepping = tab === 'Step' ? link : undefined;

  return (
    <StudioContext.Provider value={studio}>
      <ShowLine.Provider value={showLine}>
        <Header checks={checks} onStage={chooseStage} />
        <WorkNotices work={work} />
        <Split>
          <section class="code" aria-label="Your code">
            <Editor {...{ work, project, problems, reveal }} {...stepping} />
          </section>
          <Tabs<Tab>
            current={tab}
            onChoose={setTab}
            panels={{
              Handout: <HandoutPanel name={chosen.handout} onOpen={read} />,
              Check: <CheckPanel checks={checks} onStage={chooseStage} />,
              Play: <PlayPanel />,
              Run: <RunPanel />,
              Step: <StepPanel subject={subject} isShown={tab === 'Step'} onLink={setLink} />,
            }}
          >
            <button class="primary" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" onClick={() => check(stage)}>
              Check stage {stage}
            </button>
          </Tabs>
        </Split>
        <Footer />
      </ShowLine.Provider>
    </StudioContext.Provider>
  );
}
