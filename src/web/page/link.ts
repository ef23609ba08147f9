// How a page comes to be someone's, by the private link that opened it.
import type { Admitted, TurnedAway } from "../protocol.ts";

const USER_KEY = "steam-power.user";

let userId = remembered();

/** Takes the link's secret out of the address bar. It is empty after a reload. */
export function takeSecret(): string {
  const secret = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname + location.search);
  return secret;
}

export async function spendSecret(secret: string): Promise<"entered" | "offline" | "busy" | TurnedAway["code"]> {
  try {
    const response = await post("session", { secret });
    if (response.status === 429 || response.status >= 500) return "busy";
    if (!response.ok) {
      const { code }: TurnedAway = response.status === 401 ? await response.json() : { code: "link.invalid" };
      return code;
    }
    const admitted: Admitted = await response.json();
    remember(admitted.userId);
    return "entered";
  } catch {
    return "offline";
  }
}

/** One of this page's routes. One browser can hold several people's sessions, so it says whose this tab is. */
export function addressOf(route: string): string {
  return `${location.origin}${location.pathname}/${route}${userId ? `?as=${encodeURIComponent(userId)}` : ""}`;
}

export function post(route: string, body: object): Promise<Response> {
  return fetch(addressOf(route), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

// A browser that blocks storage throws. The newest session then counts after a reload.
function remembered(): string | null {
  try {
    return sessionStorage.getItem(USER_KEY);
  } catch {
    return null;
  }
}

function remember(id: string): void {
  userId = id;
  try {
    sessionStorage.setItem(USER_KEY, id);
  } catch {}
}
