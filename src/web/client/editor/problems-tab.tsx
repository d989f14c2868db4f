import { formatProblem, isError } from '../../../base/problem.ts';
import { Link } from './link.tsx';
import type { Tab } from './tab.ts';

export const PROBLEMS_TAB: Tab = {
  name: 'Problems',
  badge: ({ area: { problems } }) =>
    problems.length > 0 && <b class={problems.some(isError) ? 'error' : 'warning'}> {problems.length}</b>,
  Panel({ session, area: { problems } }) {
    if (problems.length === 0) return <p>No problems found.</p>;
    return (
      <ul class="problems">
        {problems.map((problem) => (
          <li class={problem.severity}>
            <Link session={session} to={problem.place}>
              {formatProblem(problem)}
            </Link>
          </li>
        ))}
      </ul>
    );
  },
};
