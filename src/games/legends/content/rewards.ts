import { RELICS, RELIC_IDS, type Relic, type RelicId } from './relics.ts';
import { SKILLS, WON_SKILL_IDS, type Skill, type WonSkillId } from './skills.ts';

export type RewardId = WonSkillId | RelicId;
export const REWARD_IDS: readonly RewardId[] = [...WON_SKILL_IDS, ...RELIC_IDS];
export const REWARDS: Readonly<Record<RewardId, Skill | Relic>> = { ...SKILLS, ...RELICS };
export const REWARDS_OFFERED = 3;

export const isRelic = (id: RewardId): id is RelicId => Object.hasOwn(RELICS, id);
