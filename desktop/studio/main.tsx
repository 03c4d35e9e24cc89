import './shell/theme.css';
import { render } from 'preact';
import { keepFocus } from './shell/keep-focus.ts';
import { Shell } from './shell/shell.tsx';

render(<Shell />, document.body);
keepFocus();
