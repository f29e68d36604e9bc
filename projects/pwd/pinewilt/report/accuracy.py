"""A classifier's accuracy as tables, for the report and the console. Text is a pair: English and Chinese."""

from typing import Any

UNITS = {"by_tree": ["trees", "株"], "by_pixel": ["pixels", "像元"]}
TITLES = {
    "trees": ["Accuracy on trees that were not learned from", "未参与训练的树木上的精度"],
    "pixels": [
        "Accuracy on pixels of the trees that were learned from (optimistic)",
        "训练树木其余像元上的精度（偏乐观）",
    ],
}


def accuracy_tables(accuracy: dict[str, Any]) -> list[dict[str, Any]]:
    """`accuracy` is from `evaluation.classification.score`, with its `split`."""
    parts = [(unit, accuracy[name]) for name, unit in UNITS.items() if name in accuracy]
    overall = {
        "title": TITLES[accuracy["split"]],
        "columns": [["Counted in", "单位"], ["Right", "正确"], ["OA %", "总体精度 %"], ["AA %", "平均精度 %"], "Kappa"],
        "rows": [
            [unit, _count(part), _range(part, "oa"), _range(part, "aa"), _range(part, "kappa", "{:.2f}", 1)]
            for unit, part in parts
        ],
        "note": ["In brackets, the 95% interval.", "括号内为 95% 置信区间。"],
    }
    return [overall, *(_confusion(unit, part, accuracy["classes"]) for unit, part in parts)]


def _confusion(unit: list[str], part: dict[str, Any], classes: list[str]) -> dict[str, Any]:
    return {
        "title": [f"What the labelled {unit[0]} were taken for", f"混淆矩阵（{unit[1]}）"],
        "columns": [["Label", "标注"], *classes, ["Recall %", "召回率 %"]],
        "rows": [
            [name, *row, _range(part["by_class"][name], "recall")]
            for name, row in zip(classes, part["confusion"], strict=True)
            if any(row)
        ],
    }


def _count(part: dict[str, Any]) -> str:
    return f"{part['right']:,} / {part['count']:,}"


def _range(part: dict[str, Any], name: str, form: str = "{:.1f}", scale: int = 100) -> str:
    if part[name] is None:
        return "-"
    ends = [form.format(end * scale) for end in part.get(f"{name}_interval", [])]
    return form.format(part[name] * scale) + (f" ({ends[0]} to {ends[1]})" if ends else "")
