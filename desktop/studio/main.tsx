// The entry to the studio's page. All that it reaches runs in the browser.
import './browser/widgets/theme.css';
import { render } from 'preact';
import { keepFocus } from './browser/shell/keep-focus.ts';
import { Shell } from './browser/shell/shell.tsx';

render(<Shell />, document.body);
keepFocus();
