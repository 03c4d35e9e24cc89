import './theme.css';
import { render } from 'preact';
import { keepFocus } from './keep-focus.ts';
import { Shell } from './shell.tsx';

render(<Shell />, document.body);
keepFocus();
