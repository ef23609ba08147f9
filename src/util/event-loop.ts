import { setImmediate } from "node:timers/promises";

/** Resolves once whatever has arrived meanwhile has been read. One immediate would run before the sockets are polled. */
export async function letOthersIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
