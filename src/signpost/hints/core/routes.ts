import type { SolverState } from '../../solver/core/state.ts';
import type { Gap } from './hint.ts';

/** No more routes are listed, since a long gap can have millions. */
const MOST_ROUTES = 500;

/** For each count of links up to `most`, flags the unnumbered squares from which so many can lead to `goal`. */
function stepsTo({ network, open, number }: SolverState, goal: number, most: number): Uint8Array[] {
  const { source, target, squares } = network;
  const layers = Array.from({ length: most + 1 }, () => new Uint8Array(squares));
  layers[0][goal] = 1;
  for (let links = 1; links <= most; links++) {
    for (let edge = 0; edge < open.length; edge++) {
      if (open[edge] === 1 && layers[links - 1][target[edge]] === 1 && number[source[edge]] === 0)
        layers[links][source[edge]] = 1;
    }
  }
  return layers;
}

/** Walks up to `most` links from a square, over the squares that `admits` allows after so many links. Lists where it can go no further. */
function walk(
  { network, open }: SolverState,
  origin: number,
  backward: boolean,
  most: number,
  admits: (square: number, links: number) => boolean,
): number[][] {
  const { start, edge, neighbour } = backward ? network.backward : network.forward;
  const routes: number[][] = [];
  /** Goes on from the end of a route in every way. */
  const extend = (route: number[]): void => {
    const [end, before] = [route[route.length - 1], routes.length];
    for (let entry = start[end]; entry < start[end + 1] && route.length <= most; entry++) {
      const next = neighbour[entry];
      if (
        routes.length < MOST_ROUTES &&
        open[edge[entry]] === 1 &&
        !route.includes(next) &&
        admits(next, route.length)
      )
        extend([...route, next]);
    }
    if (routes.length === before) routes.push(backward ? route.reverse() : route);
  };
  extend([origin]);
  return routes;
}

/** Lists the routes that cross a gap. */
export function routesAcross(state: SolverState, { low, high }: Omit<Gap, 'routes'>): number[][] {
  const links = high.number - low.number;
  const layers = stepsTo(state, high.square, links - 1);
  return walk(state, low.square, false, links, (square, made) => layers[links - made][square] === 1).filter(
    (route) => route.length > links,
  );
}

/** Lists the routes from one end of a gap that none crosses. Each stops a link short, or where it has no blank square to go to. */
export function routesThatFail(
  state: SolverState,
  { low, high }: Omit<Gap, 'routes'>,
  backward: boolean,
): number[][] {
  const origin = (backward ? high : low).square;
  return walk(state, origin, backward, high.number - low.number - 1, (square) => state.number[square] === 0);
}
