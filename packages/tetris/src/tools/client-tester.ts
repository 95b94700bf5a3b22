import type { Tester } from '@ludus/core';
import { CHECK_NAMES, HELLO } from '../stages/client.js';
import { checkClient } from './client-checks.js';

export const clientTester: Tester = { tests: [HELLO, ...CHECK_NAMES], run: checkClient };
