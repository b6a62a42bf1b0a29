import { executeServerCommand } from '@web/test-runner-commands';

export type Engine = 'chromium' | 'firefox' | 'webkit';

const { userAgent } = navigator;

export const engine: Engine = /Firefox\//.test(userAgent)
  ? 'firefox'
  : /Chrome\//.test(userAgent)
    ? 'chromium'
    : 'webkit';

/** `it` for a case that only some engines' drivers can stage; the others report it as skipped. */
export const itIn = (...engines: Engine[]) => (engines.includes(engine) ? it : it.skip);

/** Has the browser's driver do what a page cannot do to itself. */
export async function drive(action: string, argument?: unknown): Promise<void> {
  await executeServerCommand('drive', { action, argument });
}
