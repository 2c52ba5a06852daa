from xml.etree import ElementTree

from tools.bench.chart import LOSS, WIN, draw
from tools.bench.report import Comparison


def test_bars_show_the_best_target_against_each_peer(tmp_path):
    results = [
        Comparison("x448", "scalarmult", {"maax": 200, "avx2": 100}, {"quick <one>": 50, "slow": 200}),
        Comparison("x25519", "scalarmult", {}, {"alone": 1}),
    ]
    draw(tmp_path / "chart.svg", "a CPU", results)
    shapes = list(ElementTree.parse(tmp_path / "chart.svg").getroot())
    loss, win = (shape.attrib for shape in shapes if "x" in shape.attrib and shape.tag.endswith("rect"))
    assert (loss["fill"], win["fill"]) == (LOSS, WIN)
    assert float(win["width"]) == 4 * float(loss["width"])
    assert {"x448 scalarmult, avx2", "quick <one>", "0.50", "2.00"} <= {shape.text for shape in shapes}
