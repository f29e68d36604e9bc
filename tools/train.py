"""Train a config on a COCO folder."""

from pathlib import Path

from mmengine.runner import Runner

from pinewilt.errors import InputError
from pinewilt.training import arguments, run


def main() -> None:
    parser = arguments.parser(__doc__)
    parser.add_argument("--steps", type=int, help="fit the whole schedule to this many steps")
    parser.add_argument("--resume", nargs="?", const="auto", help="continue from this checkpoint, or the latest")
    parser.add_argument("--amp", action="store_true", help="use mixed precision")
    parser.add_argument("--auto-scale-lr", action="store_true", help="scale the learning rate with the batch size")
    args = parser.parse_args()
    try:
        config = arguments.load_config(args)
        run.use_data(config, args.data or Path(config.data_root))
    except InputError as error:
        parser.exit(2, f"{error}\n")
    if args.steps:
        run.use_steps(config, args.steps)
    if args.resume:
        config.resume, config.load_from = True, None if args.resume == "auto" else args.resume
    if args.amp:
        config.optim_wrapper.update(type="AmpOptimWrapper", loss_scale="dynamic")
    config.auto_scale_lr.enable |= args.auto_scale_lr
    Runner.from_cfg(config).train()


if __name__ == "__main__":
    main()
