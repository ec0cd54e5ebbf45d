// Loaded before an action, to print its peak resident memory in bytes and its CPU time in microseconds.
const { existsSync, readFileSync, writeSync } = require('node:fs');

const STATUS = '/proc/self/status';

process.on('exit', () => {
  // On Linux, `maxRSS` starts at the parent's size, and the parent holds the simulator.
  const kibibytes = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
    : process.resourceUsage().maxRSS;
  const { user, system } = process.cpuUsage();
  writeSync(2, `peak-memory ${kibibytes * 1024} cpu ${user + system}\n`);
});
