"""Results as an SVG chart: our fastest target's speed over each peer's."""

from pathlib import Path
from xml.sax.saxutils import escape

from tools.bench.report import Comparison

WIDTH, LEFT, RIGHT, ROW = 760, 230, 70, 19
LONGEST = 4  # bars are cut off at this ratio
WIN, LOSS, INK = "#2b6cb0", "#c05621", "#222"


def draw(path: Path, cpu: str, comparisons: list[Comparison]) -> None:
    def x_of(ratio: float) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * min(ratio, LONGEST) / LONGEST, 1)

    def text(x: float, y: float, words: str, style: str = "") -> str:
        return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'

    shapes, y = [text(10, 22, f"Our speed over the peer's, on {cpu}", 'font-size="15" font-weight="bold"')], 34
    for comparison in (comparison for comparison in comparisons if comparison.ours and comparison.peers):
        best = min(comparison.ours, key=comparison.ours.__getitem__)
        y += ROW + 8
        shapes.append(text(10, y, f"{comparison.subject} {comparison.operation}, {best}", 'font-weight="bold"'))
        for peer, ratio in comparison.ratios()[best].items():
            y += ROW
            bar = f'x="{LEFT}" y="{y - 12}" width="{x_of(ratio) - LEFT:.1f}" height="14"'
            shapes.append(f'<rect {bar} fill="{WIN if ratio >= 1 else LOSS}"/>')
            shapes += [
                text(LEFT - 8, y, peer, 'text-anchor="end"'),
                text(max(x_of(ratio), x_of(1)) + 6, y, f"{ratio:.2f}"),
            ]
    shapes.append(f'<path d="M{x_of(1)} 44V{y + 10}" stroke="{INK}" stroke-dasharray="3 3"/>')
    shapes.append(text(x_of(1), y + 26, "equal speed", 'text-anchor="middle"'))
    frame = f'width="{WIDTH}" height="{y + 38}" font-family="sans-serif" font-size="12" fill="{INK}"'
    background = '<rect width="100%" height="100%" fill="white"/>'
    path.write_text("\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', background, *shapes, "</svg>\n"]))
