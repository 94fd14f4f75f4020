import { type Box, fitWithin, type Size } from '../../../common/view/geometry.ts';

/** Where a sheet's board and rules go. */
export interface SheetLayout {
  readonly board: Box;
  readonly rules: Box;
}

/** The least and the most room for the rules, as shares of the board's width: their height below it, or their width beside it. */
const BELOW = { least: 0.21, most: 0.36 };
const BESIDE = { least: 0.26, most: 0.48 };
const GAP = 0.015;

/** Puts the rules under the board. */
function withRulesBelow(body: Box, size: Size): SheetLayout {
  const scale = fitWithin({ ...size, height: size.height + (GAP + BELOW.least) * size.width }, body);
  const [width, height] = [size.width * scale, size.height * scale];
  const above = height + GAP * width;
  const rules = {
    width: Math.min(body.width, width * 1.15),
    height: Math.min(body.height - above, BELOW.most * width),
  };
  const y = body.y + (body.height - above - rules.height) / 2;
  return {
    board: { x: body.x + (body.width - width) / 2, y, width, height },
    rules: { x: body.x + (body.width - rules.width) / 2, y: y + above, ...rules },
  };
}

/** Puts the rules on the board's right. */
function withRulesBeside(body: Box, size: Size): SheetLayout {
  const scale = fitWithin({ ...size, width: size.width * (1 + GAP + BESIDE.least) }, body);
  const [width, height] = [size.width * scale, size.height * scale];
  const left = width + GAP * width;
  const rules = { width: Math.min(body.width - left, BESIDE.most * width), height: width * 0.97 };
  const x = body.x + (body.width - left - rules.width) / 2;
  return {
    board: { x, y: body.y + (body.height - height) / 2, width, height },
    rules: { x: x + left, y: body.y + (body.height - rules.height) / 2, ...rules },
  };
}

/** Arranges a board's picture of some size and its rules, in the way that makes the board largest. */
export function layOutSheet(body: Box, size: Size): SheetLayout {
  const [below, beside] = [withRulesBelow(body, size), withRulesBeside(body, size)];
  return beside.board.width > below.board.width ? beside : below;
}
