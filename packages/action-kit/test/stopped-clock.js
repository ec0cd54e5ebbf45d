// Preloaded into a built action, so that it reads the time of a simulator whose clock stands still.
const now = Number(process.env.SIMULATED_NOW);

Date.now = () => now;
