"""Measure textnorm beside its peers: `python -m benchmarks DATA [SUITE ...]`.

A suite is a module of `benchmarks.suites` whose `run(data)` yields rows.
"""

import argparse
import pkgutil
from importlib import import_module
from pathlib import Path

from benchmarks import suites


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(suites.__path__)]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds text/, gold/ and so on")
    parser.add_argument("suites", nargs="*", default=names, help=f"any of {', '.join(names)}")
    args = parser.parse_args()
    for name in args.suites:
        print(f"\n### {name}\n\n| Work | textnorm | Peer | Ratio | Target |\n|---|---|---|---|---|")
        for row in import_module(f"benchmarks.suites.{name}").run(args.data):
            print(row, flush=True)


if __name__ == "__main__":
    main()
