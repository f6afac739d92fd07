export const penalties = ['huffed'] as const;
