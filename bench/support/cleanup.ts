// A signal would otherwise end the process without its `exit` event.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
process.setMaxListeners(0);

/** Runs `action` when this process ends, however it ends. */
export function onExit(action: () => void): void {
  process.on('exit', action);
}
