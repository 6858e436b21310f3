// What lies under a point. The page is measured once for a gesture, since nothing moves during one.
import type { Draft, Target } from './draft';
import { piecesOf, type Piece } from './pieces';

export type Point = Readonly<{ x: number; y: number }>;
export type Spotted = Readonly<{ piece: Piece; box: DOMRect; set?: number; index: number }>;
export type Caret = Point & Readonly<{ height: number }>;
export type Survey = Readonly<{ pieces: readonly Spotted[]; table?: DOMRect; rack?: DOMRect }>;

export const elementOf = (root: ParentNode, piece: Piece) =>
  root.querySelector<HTMLElement>(`[data-piece="${piece.id}"]`);

export function pieceAt(draft: Draft, target: EventTarget | null): Piece | undefined {
  const id = (target as Element | null)?.closest<HTMLElement>('[data-piece]')?.dataset.piece;
  return [...draft.hand, ...piecesOf(draft.sets)].find((piece) => `${piece.id}` === id);
}

export const centreOf = (box: DOMRect): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const distance = (box: DOMRect, { x, y }: Point): number =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

export function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>((a, b) => (a && cost(a) <= cost(b) ? a : b), undefined);
}

export function survey(root: HTMLElement, draft: Draft, rack: readonly Piece[]): Survey {
  const boxes = new Map<number, DOMRect>();
  for (const element of root.querySelectorAll<HTMLElement>('[data-piece]')) {
    // A tile that is still on its way counts where it will land.
    for (const animation of element.getAnimations()) animation.finish();
    boxes.set(Number(element.dataset.piece), element.getBoundingClientRect());
  }
  const spot = (pieces: readonly Piece[], set?: number) =>
    pieces.map((piece, index) => ({ piece, set, index, box: boxes.get(piece.id) ?? new DOMRect() }));
  const zone = (name: string) => root.querySelector(`[data-zone="${name}"]`)?.getBoundingClientRect();
  return {
    pieces: [...draft.sets.flatMap((set) => spot(set.pieces, set.id)), ...spot(rack)],
    table: zone('table'),
    rack: zone('rack'),
  };
}

/** Fingers miss: a set catches what is dropped this near, in tile widths. */
const REACH = 0.45;

export function targetAt({ pieces, table, rack }: Survey, point: Point): Target | null {
  const onRack = !!rack && distance(rack, point) < 4;
  if (!onRack && (!table || distance(table, point) > 12)) return null;
  const candidates = pieces.filter(({ set }) => (set === undefined) === onRack);
  // On the rack the shelf counts first, so the space after its last tile belongs to it.
  const shelf = (box: DOMRect) => (onRack ? Math.abs(centreOf(box).y - point.y) * 100 : 0);
  const near = least(candidates, ({ box }) => distance(box, point) + shelf(box));
  if (!near) return onRack ? { rack: true } : 'new';

  const { piece, box, set } = near;
  const index = near.index + Number(point.x > centreOf(box).x);
  if (set === undefined) {
    return { rack: true, before: point.y > box.bottom + 8 ? undefined : candidates[index]?.piece };
  }
  const off = distance(box, point);
  return off > box.width * REACH ? 'new' : { set, index, on: off === 0 ? piece : undefined };
}

/** The gap before tile `index` of a set, or of the rack. Between two rows, the end nearer to `point`. */
export function caretAt({ pieces }: Survey, set: number | undefined, index: number, point: Point) {
  const line = pieces.filter((spotted) => spotted.set === set);
  const [before, after] = [line[index - 1]?.box, line[index]?.box];
  const box = after && (!before || distance(after, point) < distance(before, point)) ? after : before;
  return box && { x: box === after ? box.left : box.right, y: box.top, height: box.height };
}
