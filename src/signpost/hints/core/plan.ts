// Chooses trials for a purpose: the fewest that lead to a link.
import type { Task } from '../../../common/core/task.ts';
import { MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVEL_RULES } from '../../puzzle/core/levels.ts';
import { choicesAt } from '../../solver/core/logic.ts';
import type { Distance } from './nearness.ts';
import { isBridge, type Question } from './questions.ts';
import type { RefutedEdge, Trials } from './trials.ts';

const { shortTrialRounds: SHORT, bridgeSpan: SHORT_BRIDGE } = LEVEL_RULES.tricky;
const ANY_LENGTH = Number.POSITIVE_INFINITY;
/** The most trials that settle one square. */
const MOST_IN_A_ROW = 2;
/** Hints look ahead once no more trials than this are allowed. With more, the best plan at each turn stays well within. */
const MOST_TRIALS_AHEAD = 18;
/** Looking ahead visits positions until their squares add up to this. */
const SQUARES_AHEAD = 30_000;
/** Of the plans found in stages, so many get a closer look. */
const PLANS_TIGHTENED = 3;

/** Once these trials have ruled their edges out, in order, `edge` is the only answer to `question`. */
export interface Plan {
  readonly question: Question;
  readonly edge: number;
  readonly trials: readonly RefutedEdge[];
}

/** Weighs how much a player has to follow. A bridge is harder to see than a single choice. */
function effortOf(trials: readonly RefutedEdge[]): number {
  const questions = trials.flatMap(({ steps, deadEnd }) => [...steps.map((step) => step.question), deadEnd]);
  return questions.reduce((sum, question) => sum + (isBridge(question) ? 2 : 1), trials.length);
}

/** Orders plans by their count of trials, and then by effort. */
function byLength(one: Plan, other: Plan): number {
  return one.trials.length - other.trials.length || effortOf(one.trials) - effortOf(other.trials);
}

/** Plans trials from the state that its `Trials` work on, which must have a solution and force no link. */
export class Planner {
  readonly #trials: Trials;
  readonly #distance: Distance;
  #positionsLeft: number;

  /** Of plans that are equally good, it will take the nearest. */
  constructor(trials: Trials, distance: Distance) {
    this.#trials = trials;
    this.#distance = distance;
    this.#positionsLeft = SQUARES_AHEAD / trials.questions.state.network.squares;
  }

  /** Settles a square by one short trial or two. If it can, it leaves a puzzle that `allowed` trials in all will solve. */
  *briefly(allowed: number): Task<Plan | null> {
    const none = new Uint8Array(this.#trials.questions.state.open.length);
    const thrifty = allowed <= MOST_TRIALS_AHEAD ? yield* this.#within(allowed, none) : null;
    return thrifty ?? (yield* this.#best(SHORT));
  }

  /** Settles a square by one trial or two, of any length. */
  atLength(): Task<Plan | null> {
    return this.#best(ANY_LENGTH);
  }

  /**
   * Reaches a link where no square is settled so soon. It rules out all that trials can, where the choices are fewest,
   * until some links are forced, and takes the link that needs the fewest of those trials.
   */
  *inStages(): Task<Plan | null> {
    const { questions, span } = this.#trials;
    const { state } = questions;
    const start = state.checkpoint();
    const found: RefutedEdge[] = [];
    for (let choices = 2, forced = 0; forced === 0 && choices <= MAX_SIDE; ) {
      const stage = yield* this.#refuteAll(choices);
      choices = stage.length === 0 ? choices + 1 : 2;
      for (const trial of stage) state.ruleOut(trial.edge);
      found.push(...stage);
      questions.scan(span);
      forced = questions.forcedCount;
    }
    const goals = Array.from(questions.forced.subarray(0, questions.forcedCount), (question) => ({
      question,
      edge: questions.answer(question, span),
    }));
    state.undoTo(start);
    const plans: Plan[] = [];
    for (const goal of goals) {
      if (plans.some(({ edge }) => edge === goal.edge)) continue;
      const most = plans[PLANS_TIGHTENED - 1]?.trials.length ?? found.length;
      plans.push(yield* this.#trim({ ...goal, trials: found }, most));
      plans.sort(byLength);
    }
    const tightened: Plan[] = [];
    for (const plan of plans.slice(0, PLANS_TIGHTENED)) tightened.push(yield* this.#tighten(plan));
    return tightened.sort(byLength)[0] ?? null;
  }

  /** Leaves out each trial that the later ones can do without, by finding other dead ends. */
  *#tighten(plan: Plan): Task<Plan> {
    const { questions, span } = this.#trials;
    const { state } = questions;
    const unused = new Uint8Array(state.open.length);
    let { trials } = plan;
    for (let at = trials.length - 1; at >= 0; at--) {
      const start = state.checkpoint();
      const kept = trials.slice(0, at);
      for (const { edge } of kept) state.ruleOut(edge);
      for (const old of trials.slice(at + 1)) {
        const trial = this.#trials.holds(old)
          ? old
          : yield* this.#trials.refute(old.edge, ANY_LENGTH, unused);
        if (!trial) continue;
        kept.push(trial);
        state.ruleOut(trial.edge);
      }
      if (questions.answer(plan.question, span) === plan.edge) trials = kept;
      state.undoTo(start);
    }
    return { ...plan, trials };
  }

  /** Picks the best of the plans that have the fewest trials. */
  *#best(rounds: number): Task<Plan | null> {
    for (let count = 1; count <= MOST_IN_A_ROW; count++) {
      const [plan] = yield* this.#plansOf(count, rounds);
      if (plan) return plan;
    }
    return null;
  }

  /**
   * Finds the best plan after which short trials solve the puzzle, with no more than `allowed` in all. More links never
   * spoil a trial. So it skips the edges in `tooCostly`, which one trial gave earlier and in vain.
   */
  *#within(allowed: number, tooCostly: Uint8Array): Task<Plan | null> {
    const { questions } = this.#trials;
    const { state } = questions;
    for (let count = 1; count <= Math.min(MOST_IN_A_ROW, allowed) && this.#positionsLeft-- > 0; count++) {
      for (const plan of yield* this.#plansOf(count, SHORT)) {
        if (tooCostly[plan.edge] === 1) continue;
        const start = state.checkpoint();
        questions.advance(plan.edge, SHORT_BRIDGE);
        const fits = state.solved || (yield* this.#within(allowed - count, tooCostly.slice())) !== null;
        if (count === 1) state.flagLinksSince(start, tooCostly);
        state.undoTo(start);
        if (fits) return plan;
        if (this.#positionsLeft <= 0) return null;
      }
    }
    return null;
  }

  /** Lists the plans in which `count` trials leave a square one way. Those that give most links for the effort come first. */
  *#plansOf(count: number, rounds: number): Task<Plan[]> {
    const { questions, span } = this.#trials;
    const { state } = questions;
    const harmless = new Uint8Array(state.open.length);
    const rated = [];
    for (const question of questions.unanswered(span)) {
      yield;
      const ways = questions.ways(question, span);
      if (ways.length !== count + 1) continue;
      const [trials, left]: [RefutedEdge[], number[]] = [[], []];
      for (let at = 0; at < ways.length && left.length < 2; at++) {
        const open = trials.length < count && harmless[ways[at]] === 0;
        const trial = open ? yield* this.#trials.refute(ways[at], rounds, harmless) : null;
        if (trial) trials.push(trial);
        else left.push(ways[at]);
      }
      if (left.length > 1) continue;
      const [start, before, edge] = [state.checkpoint(), state.links, left[0]];
      questions.advance(edge, SHORT_BRIDGE);
      const worth = (state.links - before) / effortOf(trials);
      state.undoTo(start);
      rated.push({ question, edge, trials, worth, away: this.#distance(state.linkOf(edge)) });
    }
    return rated.sort((one, other) => other.worth - one.worth || one.away - other.away);
  }

  /** Tries every undecided edge that is one of so many choices, and lists those that fail, the easiest first. */
  *#refuteAll(choices: number): Task<RefutedEdge[]> {
    const { state } = this.#trials.questions;
    const harmless = new Uint8Array(state.open.length);
    const found = [];
    for (let edge = 0; edge < harmless.length; edge++) {
      if (harmless[edge] === 1 || !state.isUndecided(edge) || choicesAt(state, edge) !== choices) continue;
      const trial = yield* this.#trials.refute(edge, ANY_LENGTH, harmless);
      if (trial) found.push(trial);
    }
    return found.sort((one, other) => effortOf([one]) - effortOf([other]));
  }

  /** Goes back through a plan's trials, and keeps those that its link needs. If they are more than `most`, it keeps all. */
  *#trim({ question, edge, trials }: Plan, most: number): Task<Plan> {
    const { questions, span } = this.#trials;
    const { state } = questions;
    const checkpoints = trials.map((trial) => {
      const before = state.checkpoint();
      state.ruleOut(trial.edge);
      return before;
    });
    const needed: RefutedEdge[] = [];
    for (let at = trials.length - 1; at >= 0 && needed.length <= most; at--) {
      yield;
      state.undoTo(checkpoints[at]);
      const allHold = needed.every((trial) => {
        const holds = this.#trials.holds(trial);
        state.ruleOut(trial.edge);
        return holds;
      });
      if (!allHold || questions.answer(question, span) !== edge) needed.unshift(trials[at]);
    }
    state.undoTo(checkpoints[0]);
    return { question, edge, trials: needed.length > most ? trials : needed };
  }
}
