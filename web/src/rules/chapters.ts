// What each game's rules page says, as message keys with their examples.
import type { Key } from '../i18n';
import type { Variant } from '../protocol';

export interface Chapter {
  title: Key;
  text: Key;
  /**
   * Each is a row of tiles or cards. `|` parts sets, `+` and `>` are drawn as signs, `*` is a star
   * and `_E2` an empty field. A row that starts with `!` is no legal set.
   */
  examples: string[];
  /** The points that the rulebooks leave open, or that a screen needs differently. */
  decided?: Key;
}

type Name = Key extends infer K ? (K extends `rules.${infer N}.title` ? N : never) : never;
type Decided = Key extends infer K ? (K extends `rules.${infer N}.decided` ? N : never) : never;

const plain = (name: Exclude<Name, Decided>, ...examples: string[]): Chapter => ({
  title: `rules.${name}.title`,
  text: `rules.${name}.text`,
  examples,
});

const decided = (name: Decided, ...examples: string[]): Chapter => ({
  title: `rules.${name}.title`,
  text: `rules.${name}.text`,
  decided: `rules.${name}.decided`,
  examples,
});

const turn = decided('turn');
const surprises = decided('surprises', 'steal | take_two | reverse');

export const chapters: Record<Variant, Chapter[]> = {
  classic: [
    decided('classic.aim'),
    decided('classic.sets', 'B4 B5 B6 B7 | R9 K9 O9', '! R12 R13 R1 | K7 K7 O7'),
    decided('classic.opening', 'R10 B10 K10', 'O3 O4 O5 | R6 B6 K6'),
    decided('classic.turn', 'B4 B5 B6 + B7 > B4 B5 B6 B7', 'R3 R4 R5 R6 R7 + R5 > R3 R4 R5 | R5 R6 R7'),
    decided('classic.jokers', 'K8 J K10 + K9 > K8 K9 K10 | J'),
    decided('classic.end'),
    plain('classic.house'),
  ],
  placement: [
    plain('animals', 'M1 E2 R3 C4'),
    decided('placement.play', 'E2 + _E2 > E2 *'),
    decided('placement.wrong', '! E2 + _E3'),
    decided('placement.end'),
  ],
  beginner: [
    plain('beginner.aim'),
    turn,
    decided('beginner.sets', 'M1 M2 M3 * | E5 R5 C5 *', 'M1 M2 M3 + M4 > M1 M2 M3 M4 *', '! M5 E5 _R5 C5'),
    decided('jokers', 'R2 J R4 + R3 > R2 R3 R4 * | J'),
    surprises,
    decided('beginner.end'),
  ],
  intermediate: [
    plain('intermediate.aim'),
    turn,
    decided('intermediate.sets', 'C2 C3 C4 * | M4 E4 C4 *'),
    decided(
      'intermediate.actions',
      'M4 E4 C4 + R4 > M4 E4 R4 C4 *',
      'E1 E2 E3 E4 E5 + E3 > E1 E2 E3 | E3 E4 E5 *',
    ),
    decided('jokers', 'R2 J R4 + R3 > R2 R3 R4 * | J'),
    surprises,
    decided('intermediate.end'),
  ],
};

const childrensTips: Key[] = [
  'rules.tip.hold_cards',
  'rules.tip.swap',
  'rules.tip.watch',
  'rules.tip.take_two',
];

export const tips: Record<Variant, Key[]> = {
  classic: ['rules.tip.hold_tiles', 'rules.tip.swap_classic', 'rules.tip.watch', 'rules.tip.late'],
  placement: ['rules.tip.row_first', 'rules.tip.dots'],
  beginner: childrensTips,
  intermediate: childrensTips,
};
