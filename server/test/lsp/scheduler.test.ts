import assert from 'node:assert/strict';
import { Scheduler } from '../../src/lsp/scheduler';
import { Workspace } from '../../src/service/service';

describe('the scheduler', () => {
  function* until(isDone: () => boolean) {
    while (!isDone()) yield;
  }

  it('lets urgent work pass work that is under way', async () => {
    const scheduler = new Scheduler(new Workspace());
    const order: string[] = [];
    const slow = scheduler.run(() => until(() => order.length > 0)).then(() => order.push('slow'));
    await new Promise(setImmediate);
    await scheduler.run(() => until(() => true), { urgent: true }).then(() => order.push('urgent'));
    await slow;
    assert.deepEqual(order, ['urgent', 'slow']);
  });

  it('starts again when the workspace changes', async () => {
    const workspace = new Workspace();
    let starts = 0;
    const job = new Scheduler(workspace).run(() => {
      const isSecond = ++starts === 2;
      return until(() => isSecond);
    });
    await new Promise(setImmediate);
    workspace.open('untitled:1', '');
    await job;
    assert.equal(starts, 2);
  });

  it('gives up a cancelled job', async () => {
    const token = { isCancellationRequested: false };
    const job = new Scheduler(new Workspace()).run(() => until(() => false), { token });
    await new Promise(setImmediate);
    token.isCancellationRequested = true;
    await assert.rejects(job, { code: -32800 });
  });
});
