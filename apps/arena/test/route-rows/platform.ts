import { EVERYONE, type Rows } from './row.js';

export const rows: Rows = {
  'GET /health': EVERYONE,
  'GET /openapi.json': EVERYONE,
  'POST /admin/backup': ['admin'],
};
