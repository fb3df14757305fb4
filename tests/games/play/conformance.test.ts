import { dungeonMaster } from '../../../src/games/play/index.ts';
import { conformance } from '../../support/conformance.ts';
import { twin } from './twin.ts';

conformance(dungeonMaster, {
  values: { rows: '9', cols: '9', wrapped: 'true', difficulty: '5', treasure: '40' },
  steps: 150,
  twin,
});
