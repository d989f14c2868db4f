import { render } from 'preact';
import { App } from './app.tsx';
import { Game } from './game.ts';
import { dropSecondClicks } from './second-clicks.ts';

dropSecondClicks();
render(<App game={new Game()} />, document.body);
