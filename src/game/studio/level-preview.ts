/** The tool that shows a level's grid, counts what is in it, and finds what is out of reach. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { defineTool, ToolError } from "../../backends/tool.ts";
import { captionTag, type Drawing, svgOf } from "./art/raster.ts";
import { AssetKey } from "./design.ts";
import { isRows } from "./level-faults.ts";
import { type Cell, type Ground, isOpen, reachable } from "./level-reach.ts";
import { levelPath, readLevel } from "./levels.ts";
import { needed, shown } from "./previews.ts";

const mostCells = 40_000;
const mostListed = 12;
const side = 22;
const margin = 34;
/** A larger level is shown in parts, so that each cell can still be read. */
const part = { columns: 64, rows: 48, most: 6 };

const described = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.optional(schema.annotations({ description }));

const Place = Schema.Struct({ column: Schema.Int, row: Schema.Int });
const cellOf = ({ column, row }: typeof Place.Type): Cell => [column, row];

const Jump = Schema.Struct({
  up: Schema.Number.pipe(Schema.between(0.5, 12)),
  across: Schema.Number.pipe(Schema.between(0, 20)),
});

const Input = Schema.Struct({
  level: AssetKey.annotations({ description: "The key of a level." }),
  grid: described(Schema.String, "The level's field that holds its rows. Default: rows."),
  solid: described(Schema.String, "The symbols that block the player. Default: #."),
  ledges: described(Schema.String, "The symbols that can be stood on, and passed from below."),
  deadly: described(Schema.String, "The symbols that kill."),
  start: described(
    Schema.Union(Schema.String, Place),
    "The start's symbol, or its cell. With it, what is out of reach is found.",
  ),
  jump: described(
    Jump,
    "Seen from the side: a jump's height and its widest gap on the flat, in cells. " +
      "Without it, the player walks four ways.",
  ),
  rides: described(
    Schema.Array(Schema.Struct({ from: Place, to: Place })),
    "Moving platforms, lifts and portals: each takes a player who gets to one cell to another. " +
      "Both are open cells: for a platform, above it where it is boarded, and above the far ledge.",
  ),
  bounces: described(
    Schema.Array(Schema.Struct({ at: Place, ...Jump.fields })),
    "With `jump`: springs and enemies to stomp, each with the open cell from which it throws the " +
      "player, and how high and far.",
  ),
  page: described(Schema.Int.pipe(Schema.positive()), "Which of a large level's pictures to show."),
});

const refuse = (message: string): Either.Either<never, ToolError> =>
  Either.left(new ToolError({ message }));

const rowsOf = (path: string, field: string, value: unknown) => {
  if (!isRows(value)) return refuse(`${path} has no rows of symbols in "${field}". Give \`grid\`.`);
  const rows = value.map((row) => [...row]);
  const width = rows[0]?.length ?? 0;
  const uneven = rows.findIndex(({ length }) => length !== width);
  if (uneven !== -1) {
    return refuse(`Row ${uneven} has ${rows[uneven]?.length} symbols, and row 0 has ${width}.`);
  }
  return width * rows.length > mostCells
    ? refuse(`${path} has over ${mostCells} cells, which is more than can be shown.`)
    : Either.right(rows);
};

type Places = ReadonlyMap<string, ReadonlyArray<Cell>>;

/** The commonest symbol comes first. */
const placesOf = ({ rows }: Ground): Places => {
  const places = new Map<string, Array<Cell>>();
  for (const [row, symbols] of rows.entries()) {
    for (const [column, symbol] of symbols.entries()) {
      const cells = places.get(symbol) ?? [];
      cells.push([column, row]);
      places.set(symbol, cells);
    }
  }
  return new Map([...places].sort(([, a], [, b]) => b.length - a.length));
};

const startOf = ({ rows }: Ground, places: Places, start: NonNullable<typeof Input.Type.start>) => {
  const [cell] = typeof start === "string" ? (places.get(start) ?? []) : [cellOf(start)];
  return cell !== undefined && rows[cell[1]]?.[cell[0]] !== undefined
    ? Either.right(cell)
    : refuse(`The grid has no ${JSON.stringify(start)} to start from.`);
};

const isTerrain = ({ solid, ledges, deadly }: Ground, symbol: string): boolean =>
  solid.has(symbol) || ledges.has(symbol) || deadly.has(symbol);

const blankOf = (ground: Ground, places: Places): string | undefined =>
  [...places.keys()].find((symbol) => !isTerrain(ground, symbol));

const countLines = (ground: Ground, places: Places, reached?: ReadonlySet<string>) =>
  Array.from(places, ([symbol, cells]) => {
    const count = `${JSON.stringify(symbol)}: ${cells.length}`;
    const isThing = !isTerrain(ground, symbol) && symbol !== blankOf(ground, places);
    if (reached === undefined || !isThing) return count;
    const missed = cells.map(String).filter((cell) => !reached.has(cell));
    const where = missed.slice(0, mostListed).join(" and ");
    return `${count}, ${missed.length === 0 ? "in reach" : `${missed.length} OUT OF REACH, at ${where}`}`;
  });

/** The size of equal parts of a length, none of them over `most`. */
const evenShare = (length: number, most: number): number =>
  Math.ceil(length / Math.ceil(length / most));

const drawingsOf = (
  ground: Ground,
  page: number,
  blank?: string,
  reached?: ReadonlySet<string>,
) => {
  const { rows, solid, ledges, deadly } = ground;
  const fillOf = (symbol: string, cell: Cell): string => {
    if (deadly.has(symbol)) return "#c0392b";
    if (solid.has(symbol)) return "#8a8f98";
    if (ledges.has(symbol)) return "#b08850";
    return reached?.has(String(cell)) ? "#2e7d5b" : "#1c2230";
  };
  const width = rows[0]?.length ?? 0;
  const [across, tall] = [evenShare(width, part.columns), evenShare(rows.length, part.rows)];
  const cut = (left: number, top: number) =>
    rows.slice(top, top + tall).map((it) => it.slice(left, left + across));
  const draw = (left: number, top: number): [string, Drawing] => {
    const shownRows = cut(left, top);
    const tags = shownRows.flatMap((symbols, down) =>
      symbols.flatMap((symbol, along) => {
        const [x, y] = [margin + along * side, margin + down * side];
        const fill = fillOf(symbol, [left + along, top + down]);
        const isPlain = symbol === blank || solid.has(symbol) || /\p{C}/u.test(symbol);
        return [
          `<rect x="${x}" y="${y}" width="${side - 1}" height="${side - 1}" fill="${fill}"/>`,
          isPlain ? "" : captionTag(`&#${symbol.codePointAt(0)};`, x + 5, y + 16),
          down === 0 && along % 5 === 0 ? captionTag(`${left + along}`, x + 2, y - 8) : "",
          along === 0 ? captionTag(`${top + down}`, 4, y + 16) : "",
        ];
      }),
    );
    const columns = shownRows[0]?.length ?? 0;
    const size = [2 * margin + columns * side, margin + shownRows.length * side] as const;
    const content = `<rect width="100%" height="100%"/>${tags.join("")}`;
    const place = `columns-${left}-to-${left + columns - 1}-from-row-${top}`;
    return [place, { svg: svgOf(size, content), size, withText: true }];
  };
  const corners: Array<Cell> = [];
  for (let top = 0; top < rows.length; top += tall) {
    for (let left = 0; left < width; left += across) corners.push([left, top]);
  }
  const filled = corners.filter((corner) =>
    cut(...corner)
      .flat()
      .some((it) => it !== blank),
  );
  const onPage = filled.slice((page - 1) * part.most, page * part.most);
  return {
    drawings: onPage.map((corner) => draw(...corner)),
    pages: Math.ceil(filled.length / part.most),
  };
};

const caveat =
  "Green is in reach of a player one cell in size with perfect timing. Nothing that moves, opens " +
  "or runs out is known here, but for `rides` and `bounces`.";

export const previewLevel = defineTool({
  name: "preview_level",
  description:
    "Shows a level's grid with its columns and rows numbered from 0, counts each symbol, and " +
    "lists as column,row the things that cannot be reached from the start.",
  input: Input,
  run: Effect.fnUntraced(function* (input, attempt) {
    const { level, grid = "rows", solid = "#", ledges = "", deadly = "", start, jump } = input;
    const { value } = yield* needed(readLevel(attempt.directory, level));
    const rows = yield* rowsOf(levelPath(level), grid, value[grid]);
    const ground = {
      rows,
      solid: new Set(solid),
      ledges: new Set(ledges),
      deadly: new Set(deadly),
    };
    const { page = 1 } = input;
    const rides = (input.rides ?? []).map(({ from, to }) => ({
      from: cellOf(from),
      to: cellOf(to),
    }));
    const bounces = (input.bounces ?? []).map((it) => ({ ...it, at: cellOf(it.at) }));
    const named = [...rides.flatMap(({ from, to }) => [from, to]), ...bounces.map(({ at }) => at)];
    const closed = named.find((it) => !isOpen(ground, it));
    if (closed) yield* refuse(`The cell ${closed} is solid, deadly or outside the grid.`);
    const places = placesOf(ground);
    const reached =
      start === undefined
        ? undefined
        : reachable(ground, yield* startOf(ground, places, start), { jump, rides, bounces });
    const { drawings, pages } = drawingsOf(ground, page, blankOf(ground, places), reached);
    return {
      text: [
        `${rows[0]?.length} columns, ${rows.length} rows`,
        ...countLines(ground, places, reached),
        reached
          ? caveat
          : "What is in reach was NOT tested. Give `start`, and `jump` if there is one.",
        ...(Math.max(page, pages) > 1 ? [`Pictures: \`page\` ${page} of ${pages}.`] : []),
      ].join("\n"),
      images: yield* shown(
        attempt,
        drawings.map(([place, drawing]) => [`${level}-${place}`, drawing]),
      ),
    };
  }),
});
