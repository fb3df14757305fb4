/** Each sound with the events that call for it, the most important first: only one sound of a step is played. */
export type Cues<Event, View = unknown> = readonly [sound: string, isFor: (event: Event, view: View) => boolean][];

export function cued<Event, View>(cues: Cues<Event, View>): (events: readonly Event[], view: View) => string[] {
  return (events, view) =>
    cues.filter(([, isFor]) => events.some((event) => isFor(event, view))).map(([sound]) => sound);
}
