import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/page.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followTheme } from './preferences.ts';

followTheme();
render(<App />, document.getElementById('app') as HTMLElement);
