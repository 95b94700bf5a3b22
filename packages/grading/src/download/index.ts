export { readDownload } from './read-download.js';
export { unpackFolder, unpackUpload } from './unpack.js';
export { writeZip } from './zip.js';
