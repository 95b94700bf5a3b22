import type { Tester, Tool } from '@ludus/core';
import { clientTester } from './tools/client-tester.js';
import { newClient, pieces } from './tools/file-tools.js';
import { checkClientTool, connect, serve } from './tools/network-tools.js';

export { startServer } from './tools/server.js';
export { openSession, type LiveView } from './tools/session.js';

export const tools: readonly Tool[] = [pieces, serve, connect, newClient, checkClientTool];
export const testers: Readonly<Record<string, Tester>> = { client: clientTester };
