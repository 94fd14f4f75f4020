import type { SolverState } from '../../solver/core/state.ts';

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

/** Lists the routes between two placed numbers that have none between them, or gives null if they are more than `most`. */
export function routesBetween(
  state: SolverState,
  low: number,
  high: number,
  most: number,
): number[][] | null {
  const { start, neighbour } = state.network.forward;
  const layers = stepsTo(state, state.squareOf[high], high - low - 1);
  const routes: number[][] = [];
  const route = [state.squareOf[low]];
  /** Goes on from the end of `route` in every way, with `left` numbers still missing. */
  const extend = (from: number, left: number): void => {
    for (let edge = start[from]; edge < start[from + 1] && routes.length <= most; edge++) {
      const to = neighbour[edge];
      if (state.open[edge] === 0 || layers[left][to] === 0 || route.includes(to)) continue;
      route.push(to);
      if (left === 0) routes.push([...route]);
      else extend(to, left - 1);
      route.pop();
    }
  };
  extend(route[0], high - low - 1);
  return routes.length > most ? null : routes;
}
