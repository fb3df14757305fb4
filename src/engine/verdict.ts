export interface Refusal {
  ok: false;
  /** Stable, for programs. */
  code: string;
  error: string;
}

export type Verdict<Event> = { ok: true; events: Event[] } | Refusal;

export function refuse(code: string, error: string): Refusal {
  return { ok: false, code, error };
}
