import type { Tool } from '@ludus/core';
import { newClient, pieces } from './tools/file-tools.js';
import { checkClientTool, connect, serve } from './tools/network-tools.js';

export { startServer } from './tools/server.js';
export { openSession, type LiveView } from './tools/session.js';

export const tools: readonly Tool[] = [pieces, serve, connect, newClient, checkClientTool];
