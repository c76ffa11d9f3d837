"""Print the oldest version of each package that `pyproject.toml` allows, as constraints for pip."""

import re
import tomllib
from pathlib import Path

LEFT_FREE = ("torch",)  # TorchRL needs a newer one

project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
for needs in (project["dependencies"], *project["optional-dependencies"].values()):
    for name, version in re.findall(r"^([\w-]+)(?:\[\w+\])?>=([\d.]+)", "\n".join(needs), re.MULTILINE):
        if name not in LEFT_FREE:
            print(f"{name}=={version}")
