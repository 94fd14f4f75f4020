import type { Controller } from '../../play/ui/controller.ts';
import type { AutosavedGame } from '../platform/autosaved-game.ts';

/** The main window's controller, whose games have a clock and a file. */
export type PlayController = Controller<AutosavedGame>;
