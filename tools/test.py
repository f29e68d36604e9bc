"""Print the RGB paper's measures for a checkpoint."""

import json
from pathlib import Path

from pinewilt.errors import InputError
from pinewilt.training import arguments, scoring

LABELS = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "ap50": "AP (boxes, IoU 0.5)",
    "mask_ap50": "AP (masks, IoU 0.5)",
    "segmentation_precision": "Segmentation precision",
    "extraction_accuracy": "Extraction accuracy",
    "pixel_iou": "Pixel IoU",
    "miou": "mIoU",
    "fps": "FPS",
    "parameters_m": "Parameters (M)",
    "min_score": "Score threshold",
}


def main() -> None:
    parser = arguments.parser(__doc__)
    parser.add_argument("checkpoint", type=Path, help="a .pth from tools/train.py, or a model's weights.safetensors")
    parser.add_argument("--min-score", type=float, help="score threshold (default: chosen on other pictures)")
    parser.add_argument("--out", type=Path, help="also write the measures to this JSON file")
    parser.add_argument("--show-dir", help="draw the trees found on each picture into this folder of the work dir")
    args = parser.parse_args()
    try:
        config = arguments.load_config(args)
        if args.show_dir:
            config.default_hooks.visualization.update(draw=True, test_out_dir=args.show_dir)
        runner = scoring.runner_for(config, args.checkpoint, args.data or Path(config.data_root))
    except InputError as error:
        parser.exit(2, f"{error}\n")
    min_score = scoring.choose_min_score(runner, args.checkpoint) if args.min_score is None else args.min_score
    metrics = scoring.score(runner, min_score)
    if runner.rank == 0:
        print(f"\n{config.test_dataloader.dataset.ann_file}")
        print("\n".join(f"{label:<24}{metrics[name]:8.3f}" for name, label in LABELS.items() if name in metrics))
        if args.out:
            args.out.write_text(json.dumps(metrics, indent=2), encoding="utf-8")


if __name__ == "__main__":
    main()
