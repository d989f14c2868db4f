import type { StageOutline } from '../../../../building/studio-protocol.ts';
import { stripMarkup } from '../../../../text/markup.ts';

const CARD = { width: 176, padding: 8, line: 16, letters: 26, objectives: 4 };
const GAP = { x: 20, y: 40 };
const END: StageOutline = { id: 'end', line: 0, objectives: [], ways: [] };
/** Between two arrows that pass a row by. */
const LANE = 14;

interface Card {
  stage: StageOutline;
  lines: string[];
  row: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

const clipped = (text: string, most = CARD.letters) =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

function linesOf({ objectives }: StageOutline): string[] {
  const shown = objectives.slice(0, objectives.length > CARD.objectives ? CARD.objectives - 1 : undefined);
  const more = objectives.length - shown.length;
  return [...shown.map((text) => clipped(stripMarkup(text))), ...(more > 0 ? [`and ${more} more`] : [])];
}

/** Each stage is a row below the last that leads to it, and each row is centred on x = 0. Stages form no loop. */
function arrange(stages: StageOutline[]): Card[] {
  const rows = new Map<StageOutline, number>();
  function rowOf(stage: StageOutline): number {
    const earlier = () => stages.filter(({ ways }) => ways.some(({ to }) => to === stage.id));
    const row = rows.get(stage) ?? Math.max(-1, ...earlier().map(rowOf)) + 1;
    rows.set(stage, row);
    return row;
  }
  const all = [...stages, END];
  const cards: Card[] = [];
  for (let row = 0, y = 0; row <= rowOf(END); row++) {
    const inRow = all.filter((stage) => rowOf(stage) === row);
    for (const [column, stage] of inRow.entries()) {
      const lines = linesOf(stage);
      const x = (column - (inRow.length - 1) / 2) * (CARD.width + GAP.x);
      const height = (lines.length + 1) * CARD.line + 2 * CARD.padding;
      cards.push({ stage, lines, row, x, y, width: stage === END ? 64 : CARD.width, height });
    }
    y = Math.max(...cards.map((card) => card.y + card.height)) + GAP.y;
  }
  return cards;
}

/** Top to bottom. A click on a stage leads to its line. */
export function StageGraph({ stages, onPick }: { stages: StageOutline[]; onPick(line: number): void }) {
  const cards = arrange(stages);
  const half = Math.max(...cards.map(({ x, width }) => x + width / 2));
  const height = Math.max(...cards.map((card) => card.y + card.height));
  const topOf = (row: number) => cards.find((card) => card.row === row)?.y ?? 0;
  let lanes = 0;

  const arrows = cards.flatMap((from) =>
    from.stage.ways.map(({ to: id, by }) => {
      const to = cards.find(({ stage }) => stage.id === id) ?? from;
      const below = topOf(from.row + 1);
      const x = to.row > from.row + 1 ? half + ++lanes * LANE : to.x;
      const bend = (start: number, end: number, y: number) =>
        `C${start} ${y - GAP.y / 2} ${end} ${y - GAP.y / 2} ${end} ${y}`;
      const onwards = x === to.x ? '' : `V${to.y - GAP.y}${bend(x, to.x, to.y)}`;
      return (
        <g class="way">
          <path
            d={`M${from.x} ${from.y + from.height}V${below - GAP.y}${bend(from.x, x, below)}${onwards}`}
          />
          <path class="head" d={`M${to.x} ${to.y}l-4 -7h8z`} />
          {by && (
            <text x={(from.x + x) / 2} y={below - GAP.y / 2 + 4}>
              {clipped(by, 16)}
            </text>
          )}
        </g>
      );
    }),
  );
  const width = 2 * half + lanes * LANE + 4;

  return (
    <div class="stage-graph">
      <svg
        role="group"
        aria-label="Stages"
        viewBox={`${-half - 2} -2 ${width} ${height + 4}`}
        width={width}
        style={{ minWidth: width * 0.75 }}
      >
        {arrows}
        {cards.map(({ stage, lines, x, y, width, height }) => (
          <g
            class={stage === END ? 'end' : 'stage'}
            transform={`translate(${x} ${y})`}
            {...(stage !== END && {
              role: 'link',
              tabindex: 0,
              onClick: () => onPick(stage.line),
              onKeyUp: ({ key }: KeyboardEvent) => key === 'Enter' && onPick(stage.line),
            })}
          >
            <rect x={-width / 2} width={width} height={height} rx={stage === END ? height / 2 : 8}>
              <title>{stage.objectives.map(stripMarkup).join('\n')}</title>
            </rect>
            {[clipped(stage.id), ...lines].map((text, index) => (
              <text class={index === 0 ? 'name' : undefined} y={CARD.padding + (index + 0.75) * CARD.line}>
                {text}
              </text>
            ))}
          </g>
        ))}
      </svg>
    </div>
  );
}
