"""Builds the cache of the built-in data into the wheel, so that a first run is as quick as any other."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PREBUILT = "petals_dsl/prebuilt"


class PrebuiltCache(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """Those of the package's own that the hook's settings name."""
        wanted = self.config["uses"]
        return [text for text, each in self.metadata.core.dependencies_complex.items() if each.name in wanted]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # The keys hold the package's files, so it runs laid out as the wheel will be.
        self._staged = TemporaryDirectory()
        staged = Path(self._staged.name)
        for file in self.build_config.builder.recurse_included_files():
            (copy := staged / file.distribution_path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.path, copy)
        paths = filter(None, [str(staged), os.environ.get("PYTHONPATH")])
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        subprocess.run([sys.executable, "-m", "petals_dsl.prebuilding"], cwd=staged, env=environment, check=True)
        build_data["force_include"][str(staged / PREBUILT)] = PREBUILT

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._staged.cleanup()
