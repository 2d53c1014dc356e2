import { useErrorBoundary } from 'preact/hooks';
import { type Address, address } from './address.ts';
import { pageAt } from './routes.ts';
import { Questions } from './ui/ask.tsx';
import { NOT_LOADED, useLoaded } from './ui/loaded.tsx';
import { Notices } from './ui/notices.tsx';
import { ProblemPage } from './ui/page.tsx';
import { useValue } from './ui/subscriptions.ts';

export function App() {
  const here = useValue(address);
  return (
    <>
      <Notices />
      <CurrentPage key={`${here.page}/${here.rest}?${here.query}`} here={here} />
      <Questions />
    </>
  );
}

function CurrentPage({ here }: { here: Address }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const load = pageAt(here.page);
  const page = useLoaded(async () => load?.());
  if (!load) return <ProblemPage message="There is no page at this address." />;
  if (crash) return <ProblemPage message="Something went wrong. Your games are saved: reload to carry on." />;
  if (page.failed) return <ProblemPage message={NOT_LOADED} />;
  return page.value ? <page.value.default address={here} /> : null;
}
