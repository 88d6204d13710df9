import type { Row } from "./solution";

/** Rows of a worked solution. */
export const Lines = ({ rows }: { rows: Row[] }) => <div class="worked">{rows.map(drawn)}</div>;

/** No line of print starts with ×. */
function drawn({ label, line, depth, heading: Heading }: Row) {
  if (Heading) return <Heading>{line}</Heading>;
  return (
    <div style={{ "--depth": depth }}>
      <span class="soft">{label ?? line}</span>
      {label !== undefined && ` ${line.replace(/ ×/g, "\u00a0×")}`}
    </div>
  );
}
