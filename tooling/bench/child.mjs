// Runs one bench file for run.mjs. It exits outright, because some peers leave timers running.
const { default: bench } = await import(`./${process.argv[2]}`);
process.send(await bench(), () => process.exit(0));
