import type { Task } from '../../solver/task.js';
import type { Job } from '../jobs.js';
import type { Message } from '../messages.js';
import type { Platform } from '../platform.js';
import { runInSlices } from '../slices.js';

function* answerTo({ message, task }: Job): Task<Message> {
  return { ...message, found: task && (yield* task) } as Message;
}

/** Runs the solver's tasks and the timers that the state calls for. */
export class JobRunner {
  readonly #running = new Map<string, { readonly subject: unknown; cancel?: () => void }>();

  /** `deliver` is given a way to claim each late answer, which gives nothing if its job is no longer wanted by then. */
  constructor(
    private readonly platform: Platform,
    private readonly deliver: (claim: () => Message | undefined) => void,
  ) {}

  /** Stops the jobs that are not among these, and starts the others. It returns as soon as one has something to say. */
  update(jobs: readonly Job[]): Message | undefined {
    for (const [type, { subject, cancel }] of this.#running) {
      if (jobs.some((job) => job.message.type === type && job.subject === subject)) continue;
      cancel?.();
      this.#running.delete(type);
    }
    for (const job of jobs) {
      const message = !this.#running.has(job.message.type) && this.#start(job);
      if (message) return message;
    }
  }

  #start(job: Job): Message | undefined {
    const { type } = job.message;
    const running: { subject: unknown; cancel?: () => void } = { subject: job.subject };
    this.#running.set(type, running);
    const claim = (message: Message): Message | undefined =>
      this.#running.get(type) === running && this.#running.delete(type) ? message : undefined;
    const deliver = (message?: Message): void => message && this.deliver(() => claim(message));
    const begin = (): Message | undefined => {
      const { result, cancel } = runInSlices(this.platform, answerTo(job), deliver);
      running.cancel = cancel;
      return result;
    };
    if (job.delay !== undefined) return void (running.cancel = this.platform.later(() => deliver(begin()), job.delay));
    const answer = begin();
    // Only a deal that takes more than one slice leaves the table empty.
    return answer ? claim(answer) : type.endsWith('dealt') ? { type: 'still-dealing' } : undefined;
  }
}
