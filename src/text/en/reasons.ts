export const reasons = {
  "ai.expert": "Expert AI",
} as const;
