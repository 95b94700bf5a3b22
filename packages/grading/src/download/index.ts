export { readDownload } from './read-download.js';
export { unpackUpload } from './unpack.js';
export { writeZip } from './zip.js';
