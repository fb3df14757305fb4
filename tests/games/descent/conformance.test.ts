import { descent } from '../../../src/games/descent/index.ts';
import { conformance } from '../../support/conformance.ts';
import { twin } from './twin.ts';

conformance(descent, { values: {}, steps: 90, twin });
