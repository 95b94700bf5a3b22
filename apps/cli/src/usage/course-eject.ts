import type { Command } from 'commander';
import { examples, lazily, trackOption } from './parts.js';

export function addEjectCommand(course: Command): void {
  course
    .command('eject')
    .description("copy our handouts or a starter into the course's folder, to edit")
    .argument('[names...]', 'handouts, such as rules or stage-1 (default: all of them)')
    .option('--starter <language>', 'the starter in ts, js, python or java')
    .addOption(trackOption())
    .addHelpText(
      'after',
      examples(
        ['course eject stage-1', 'write handouts/stage-1.md'],
        ['course eject --starter python', 'write starter/python/player.py'],
        ['course eject lab-answers', "the lab sheet's answers, which students never get"],
      ),
    )
    .action(lazily(() => import('../commands/course-eject.js')));
}
