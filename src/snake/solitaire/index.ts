// What other rooms may use: the window of the solitaire game.
export { GameWindow } from './ui/game-window.ts';
