import './base.css';
import './match-view.css';
import { render, type VNode } from 'preact';
import { patchAll } from '../src/delta.js';
import type { Widget } from '../src/wire.js';
import { Auditorium } from './auditorium/index.js';
import { Live } from './live.js';
import { Answers } from './puzzle.js';
import { moveInAddress, MatchView } from './match-view.js';
import { restoreTheme } from './theme.js';

function draw(widget: Widget): VNode {
  switch (widget.kind) {
    case 'live':
      return <Live />;
    case 'auditorium':
      return <Auditorium role={widget.role} />;
    case 'puzzle':
      return <Answers {...widget.puzzle} />;
    case 'replay': {
      const { film, alone, failure, review } = widget;
      const index = (alone ? moveInAddress() : undefined) ?? widget.at ?? 0;
      return (
        <MatchView
          {...film}
          frames={patchAll(film.frames)}
          start={{ index, playing: false }}
          alone={alone}
          failure={failure}
          review={review}
        />
      );
    }
  }
}

restoreTheme();
for (const element of document.querySelectorAll('[data-ludus]')) {
  const widget = JSON.parse(element.firstElementChild?.textContent ?? '') as Widget;
  element.replaceChildren();
  render(draw(widget), element);
}
