import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent.parent
RECORDING = FOLDER / "tests/game.jsonl.xz"


def bridge(*arguments: object) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-B", "-m", "orion", *map(str, arguments)]
    return subprocess.run(command, cwd=FOLDER, capture_output=True, text=True, check=False)
