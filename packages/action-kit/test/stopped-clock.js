// Preloaded into a built action, so that it reads the time of a simulator whose clock stands still.
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';

let now = Number(process.env.SIMULATED_NOW);

Date.now = () => now;

// A pause takes no real time. It is printed, for whoever counts how long the step took.
if (process.env.SIMULATED_PAUSES) {
  timers.setTimeout = async (milliseconds) => {
    now += milliseconds;
    console.error(`paused ${milliseconds}`);
  };
  syncBuiltinESMExports();
}

// A night is hundreds of short steps. Each would spend a fifth of its time optimizing fetch's HTTP parser.
setFlagsFromString('--no-wasm-tier-up');
setFlagsFromString('--no-wasm-dynamic-tiering');
