import type { Records } from '../../../engine/records.ts';
import type { Options, View } from '../rules/view.ts';

export const records: Records<Options, View> = {
  deathOf(told, view) {
    if (view?.phase === 'gave-up') return 'giving up';
    const isRouted = view ? view.phase === 'routed' : !told.includes('Time is up.');
    return isRouted ? 'a rout' : 'the clock';
  },
};
