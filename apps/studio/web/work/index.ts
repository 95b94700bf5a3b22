import './work.css';

export { saveZip } from './download.js';
export { WorkMenu } from './work-menu.js';
export { WorkNotices } from './work-notices.js';
export { openWork, useWork, type GivenStore, type Work } from './work.js';
