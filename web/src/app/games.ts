import type { Configure, Variant } from '../protocol';

/** In the order in which they are offered. */
export const variants = ['classic', 'placement', 'beginner', 'intermediate'] as const satisfies Variant[];

export const isChildrens = (variant: Variant): boolean => variant !== 'classic';

export const seatRange = (variant: Variant) => ({
  min: variant === 'placement' ? 1 : 2,
  max: isChildrens(variant) ? 4 : 6,
});

/** How a room is set up for a game. Children's rooms are private and unlisted, with no chat and no clock. */
export const setUpFor = (variant: Variant): Configure =>
  isChildrens(variant)
    ? { variant, public: false, options: { unlisted: true, chat: false, turn_seconds: null } }
    : { variant };
