// What other rooms may use: writing a game as a web page.
export { saveWebPage } from './platform/save-web-page.ts';
