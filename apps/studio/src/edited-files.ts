// Which files the studio edits, in a browser's storage and in a folder alike.
export const EDITED = /\.(py|java|[cm]?[jt]s|json|ya?ml|txt|csv|md)$/i;
export const MAX_FILE_BYTES = 500_000;
