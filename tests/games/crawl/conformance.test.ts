import { crawl } from '../../../src/games/crawl/index.ts';
import { conformance } from '../../support/conformance.ts';
import { twin } from './twin.ts';

conformance(crawl, { values: {}, steps: 160, twin });
