import assert from 'node:assert/strict';
import { CrashLog } from '../../src/crashLog';

describe('a server that dies', () => {
  it('is restarted, which is said once, until it has died five times in three minutes', () => {
    const log = new CrashLog();
    const responses = [0, 1, 2, 3, 4].map((second) => log.record(second * 1000));
    assert.deepEqual(responses, ['restart-and-say', 'restart', 'restart', 'restart', 'give-up']);
  });

  it('is always restarted if its deaths are far apart', () => {
    const log = new CrashLog();
    for (let hour = 0; hour < 10; hour++) assert.notEqual(log.record(hour * 3_600_000), 'give-up');
  });
});
