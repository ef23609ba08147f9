export const isPost = ({ method, path }) => method === "POST" && path.endsWith("/messages");

/** Sabotages the next few requests that fit. */
export function sabotage(table, fits, fault, times = 1) {
  let left = times;
  table.standIn.interfere = (call) => (fits(call) && left-- > 0 ? fault : undefined);
}
