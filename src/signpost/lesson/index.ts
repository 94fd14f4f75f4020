// What other rooms may use: the window of the lesson.
export { openLesson } from './ui/lesson-window.ts';
