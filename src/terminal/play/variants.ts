// What rules.ts loads on demand.
export { GAMES_WITH_VARIANTS } from '../../coach/variants/games.ts';
export { wordingFor } from '../../coach/variants/wording.ts';
export { dailyLogicDeal } from '../../play/daily/logic.ts';
export { openCode } from '../../play/open.ts';
