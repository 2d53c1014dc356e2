import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.PARLOUR_TEST_SEED ?? 1) });
