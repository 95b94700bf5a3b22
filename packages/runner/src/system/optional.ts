// Packages that only some instructors need, and that students never install.
import { InputError } from '@ludus/core';

/**
 * Loads an optional peer, as in `loadOptional('@ludus/x', 'Doing x', () => import('@ludus/x'))`. If it is not
 * installed, the error says how to install it. Any other failure, such as a missing dependency of its own, is passed on.
 */
export async function loadOptional<T>(name: string, purpose: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_MODULE_NOT_FOUND' || !message.includes(`'${name}'`)) throw error;
    throw new InputError(`${purpose} needs the package ${name}. Install it beside Ludus: npm install ${name}`);
  }
}
