export { studioProblem } from './file/scripts.js';
export { studioFile, type StudioFileSettings } from './file/studio-file.js';
export { studioWarnings } from './file/warnings.js';
export { MOST_MESSAGE_BYTES, publishStudio, type LocalStudioSettings } from './local/local-studio.js';
