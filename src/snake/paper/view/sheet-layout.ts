import { type Box, fitWithin, type Size } from '../../../common/view/geometry.ts';

/** Where a sheet's board and rules go. */
export interface SheetLayout {
  readonly board: Box;
  readonly rules: Box;
}

/** The rules may take this many times the room that they need, if the board leaves it. */
const MOST_ROOM = 1.7;
/** Beside the board, lines are short, and so the rules need this many times the room. */
const NARROW_ROOM = 1.35;
/** These are shares of the body's width. */
const [GAP, NARROWEST_RULES] = [0.015, 0.26];
/** On a narrower body, in points, the rules take as much room as on this one, so that they can be read. */
const LEAST_SIDE = 350;

/** Puts the rules, which need some area, under the board. */
function withRulesBelow(body: Box, size: Size, area: number, gap: number): SheetLayout {
  const least = area / body.width;
  const scale = fitWithin(size, { ...body, height: Math.max(1, body.height - least - gap) });
  const [width, height] = [size.width * scale, size.height * scale];
  const above = height + gap;
  const rules = { width: body.width, height: Math.min(body.height - above, MOST_ROOM * least) };
  const y = body.y + (body.height - above - rules.height) / 2;
  return {
    board: { x: body.x + (body.width - width) / 2, y, width, height },
    rules: { x: body.x, y: y + above, ...rules },
  };
}

/** Puts the rules, which need some width, on the board's right. */
function withRulesBeside(body: Box, size: Size, least: number, gap: number): SheetLayout {
  const scale = fitWithin(size, { ...body, width: Math.max(1, body.width - least - gap) });
  const [width, height] = [size.width * scale, size.height * scale];
  const left = width + gap;
  const rules = { width: Math.min(body.width - left, MOST_ROOM * least), height: body.height };
  const x = body.x + (body.width - left - rules.width) / 2;
  return {
    board: { x, y: body.y + (body.height - height) / 2, width, height },
    rules: { x: x + left, y: body.y, ...rules },
  };
}

/**
 * Arranges a board's picture of some size and its rules, in the way that makes the board largest. `room` is the height
 * that the rules need across an upright body, as a share of its width.
 */
export function layOutSheet(body: Box, size: Size, room: number): SheetLayout {
  // A page on its side has a low body, but its rules need as much room as ever.
  const side = Math.max(LEAST_SIDE, Math.min(body.width, body.height * 1.2));
  const [area, gap] = [room * side * side, GAP * side];
  const below = withRulesBelow(body, size, area, gap);
  const beside = withRulesBeside(
    body,
    size,
    Math.max(NARROWEST_RULES * side, (NARROW_ROOM * area) / body.height),
    gap,
  );
  return beside.board.width > below.board.width ? beside : below;
}
