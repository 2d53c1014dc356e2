import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/page.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { startOfflineCopy } from './offline.ts';
import { loadBuiltIns } from './polyfills/load.ts';
import { applyTheme, preferences } from './preferences.ts';
import { installGameFocus } from './ui/game-focus.ts';
import { installInputGuard } from './ui/input-guard.ts';

installInputGuard();
installGameFocus();
applyTheme();
preferences.subscribe(applyTheme);
startOfflineCopy();
Promise.all([
  loadBuiltIns(),
  CSS.supports('container-type', 'size') || import('./polyfills/container-queries.ts'),
]).finally(() => render(<App />, document.getElementById('app') as HTMLElement));
