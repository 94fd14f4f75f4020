// Works out how much of a known solution easy reasoning finds. It reaches what `SolverState` reaches, but far sooner:
// it keeps no list of open edges, only one rival for each link, and looks for another when that one is ruled out.
import { NONE } from '../../../puzzle/core/grid.ts';
import type { Network } from '../network.ts';

/**
 * Squares are named by their place in the solution, from 0, and each has two ports: `2 * place` for the link in, and
 * `2 * place + 1` for the link out. A port's rivals are the ports that the arrows wrongly allow it to be linked to.
 * All lists are indexed by port. It is a plain object because `#` members are slow in GJS.
 */
export interface Walkthrough {
  /** A port's rivals are the entries of `rivals` from `start[port]` to `start[port + 1]`. */
  readonly start: Int32Array;
  readonly rivals: Int16Array;
  readonly linked: Uint8Array;
  readonly numbered: Uint8Array;
  /** The port at the other end of a chain. It is up to date only at unlinked ports. */
  readonly farPort: Int16Array;
  /** The entry of a rival that is still possible. It stays possible through an undo, so it is never put back. */
  readonly watched: Int32Array;
  /** These two hold, for each port, the list of the ports that watch it. */
  readonly firstWatcher: Int16Array;
  readonly nextWatcher: Int16Array;
  /** The ports that have changed since their watchers were checked, and a flag for each. */
  readonly changed: Int16Array;
  readonly isChanged: Uint8Array;
  changedCount: number;
  /** The changes in order: a port out when linked, `~port` in when its square is numbered. */
  readonly trail: Int16Array;
  trailLength: number;
}

/** The step is 1 for a port out and -1 for a port in. A port plus its step is its partner in the solution. */
export function stepOf(port: number): number {
  return 2 * (port & 1) - 1;
}

/** Lists the rivals of each port. */
function rivalsOf(network: Network, numbers: readonly number[]): Pick<Walkthrough, 'start' | 'rivals'> {
  const squareAt = new Int16Array(network.squares);
  for (let square = 0; square < network.squares; square++) squareAt[numbers[square] - 1] = square;
  const start = new Int32Array(2 * network.squares + 1);
  const rivals = new Int16Array(2 * network.source.length);
  let count = 0;
  for (let port = 0; port < 2 * network.squares; port++) {
    const square = squareAt[port >> 1];
    const edges = port & 1 ? network.forward : network.backward;
    for (let entry = edges.start[square]; entry < edges.start[square + 1]; entry++) {
      const other = 2 * numbers[edges.neighbour[entry]] - 1 - (port & 1);
      if (other !== port + stepOf(port)) rivals[count++] = other;
    }
    start[port + 1] = count;
  }
  return { start, rivals };
}

/** Starts a walkthrough with only the two ends given, from each square's true number. It deduces nothing yet. */
export function walkthroughOf(network: Network, numbers: readonly number[]): Walkthrough {
  const ports = 2 * network.squares;
  const { start, rivals } = rivalsOf(network, numbers);
  const walk: Walkthrough = {
    start,
    rivals,
    linked: new Uint8Array(ports),
    numbered: new Uint8Array(ports),
    farPort: new Int16Array(ports).map((_, port) => port ^ 1),
    watched: start.slice(),
    firstWatcher: new Int16Array(ports).fill(NONE),
    nextWatcher: new Int16Array(ports),
    changed: new Int16Array(ports),
    isChanged: new Uint8Array(ports),
    changedCount: 0,
    trail: new Int16Array(ports),
    trailLength: 0,
  };
  walk.numbered.fill(1, 0, 2).fill(1, ports - 2);
  walk.linked.fill(1, 0, 1).fill(1, ports - 1);
  for (let port = 1; port < ports - 1; port++) {
    if (start[port] < start[port + 1]) watch(walk, port, start[port]);
    else link(walk, port);
    noteChange(walk, port);
  }
  return walk;
}

/** Makes a port watch the rival at an entry. */
function watch(walk: Walkthrough, port: number, entry: number): void {
  const rival = walk.rivals[entry];
  walk.watched[port] = entry;
  walk.nextWatcher[port] = walk.firstWatcher[rival];
  walk.firstWatcher[rival] = port;
}

/** Notes that links at a port may have become impossible. */
function noteChange(walk: Walkthrough, port: number): void {
  if (walk.isChanged[port] === 1) return;
  walk.isChanged[port] = 1;
  walk.changed[walk.changedCount++] = port;
}

/** Tells whether the chain at an unnumbered port would fit in the free numbers beside a numbered one. */
function fits(walk: Walkthrough, known: number, unknown: number): boolean {
  const step = stepOf(known);
  for (let ports = Math.abs(walk.farPort[unknown] - unknown); ports > 0; ports -= 2) {
    if (walk.numbered[known + ports * step] !== 0) return false;
  }
  return true;
}

/** Tells whether two unlinked ports can still be linked: with no loop, and no number twice. */
function isPossible(walk: Walkthrough, port: number, rival: number): boolean {
  if (walk.numbered[port] === 1) return walk.numbered[rival] === 0 && fits(walk, port, rival);
  return walk.numbered[rival] === 1 ? fits(walk, rival, port) : walk.farPort[port] !== rival;
}

/** Numbers a chain that has no numbers, given its two ports. The nearest numbers then have less room. */
function numberChain(walk: Walkthrough, portIn: number, portOut: number): void {
  const { numbered, linked } = walk;
  for (let port = portIn; port < portOut; port += 2) {
    numbered[port] = 1;
    numbered[port + 1] = 1;
    walk.trail[walk.trailLength++] = ~port;
  }
  if (linked[portIn] === 0) noteNumbered(walk, portIn);
  if (linked[portOut] === 0) noteNumbered(walk, portOut);
}

/** Notes a change at a newly numbered port, and at the numbered port that faces it. */
function noteNumbered(walk: Walkthrough, port: number): void {
  const { numbered } = walk;
  const step = stepOf(port);
  let facing = port + step;
  while (numbered[facing] === 0) facing += 2 * step;
  noteChange(walk, port);
  noteChange(walk, facing);
}

/** Links a port to its partner in the solution, unless that is done. */
export function link(walk: Walkthrough, port: number): void {
  const { linked, numbered, farPort } = walk;
  if (linked[port] === 1) return;
  const out = (port - 1) | 1;
  const first = farPort[out];
  const last = farPort[out + 1];
  linked[out] = 1;
  linked[out + 1] = 1;
  farPort[first] = last;
  farPort[last] = first;
  walk.trail[walk.trailLength++] = out;
  if (walk.firstWatcher[out] !== NONE) noteChange(walk, out);
  if (walk.firstWatcher[out + 1] !== NONE) noteChange(walk, out + 1);
  if (numbered[first] > numbered[last]) numberChain(walk, out + 1, last);
  else if (numbered[first] < numbered[last]) numberChain(walk, first, out);
  else if (numbered[first] === 0) {
    noteChange(walk, first);
    noteChange(walk, last);
  }
}

/** Numbers the chain that holds a port, unless it has numbers already. */
export function giveClue(walk: Walkthrough, port: number): void {
  if (walk.numbered[port] === 1) return;
  let first = port & ~1;
  while (walk.linked[first] === 1) first -= 2;
  numberChain(walk, first, walk.farPort[first]);
}

/** Finds other rivals for the ports that watch this one and must stop, and links those that have none left. */
function checkWatchers(walk: Walkthrough, port: number): void {
  const { firstWatcher, nextWatcher, watched, linked, start, rivals } = walk;
  let kept = NONE;
  for (let watcher = firstWatcher[port], following = NONE; watcher !== NONE; watcher = following) {
    following = nextWatcher[watcher];
    if (linked[watcher] === 0) {
      const old = watched[watcher];
      let entry = old;
      while (linked[rivals[entry]] === 1 || !isPossible(walk, watcher, rivals[entry])) {
        if (++entry === start[watcher + 1]) entry = start[watcher];
        if (entry !== old) continue;
        link(walk, watcher);
        break;
      }
      if (entry !== old) {
        watch(walk, watcher, entry);
        continue;
      }
    }
    nextWatcher[watcher] = kept;
    kept = watcher;
  }
  firstWatcher[port] = kept;
}

/** Makes every link that has no rival left at one of its ports, but stops once the port `goal` is numbered. */
export function makeForcedLinks(walk: Walkthrough, goal: number): void {
  const { changed, isChanged, linked, numbered, rivals, watched, firstWatcher } = walk;
  while (walk.changedCount > 0 && (goal === NONE || numbered[goal] === 0)) {
    const port = changed[--walk.changedCount];
    isChanged[port] = 0;
    if (linked[port] === 0) {
      const rival = rivals[watched[port]];
      if (linked[rival] === 0 && !isPossible(walk, port, rival)) checkWatchers(walk, rival);
    }
    if (firstWatcher[port] !== NONE) checkWatchers(walk, port);
  }
}

/** Takes back every change since the trail had some length. No forced link may have been waiting then. */
export function undoTo(walk: Walkthrough, trailLength: number): void {
  const { trail, linked, numbered, farPort } = walk;
  for (let at = walk.trailLength - 1; at >= trailLength; at--) {
    const port = trail[at];
    if (port < 0) {
      numbered[~port] = 0;
      numbered[~port + 1] = 0;
    } else {
      linked[port] = 0;
      linked[port + 1] = 0;
      farPort[farPort[port]] = port;
      farPort[farPort[port + 1]] = port + 1;
    }
  }
  walk.trailLength = trailLength;
  while (walk.changedCount > 0) walk.isChanged[walk.changed[--walk.changedCount]] = 0;
}
