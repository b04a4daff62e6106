"""Python loads this as `sitecustomize`, before any script. From 3.14 on, `multiprocessing` needs helper processes and a
socket by default, even for a queue or a pool of threads. This keeps the earlier default, which is to fork."""

import os
import sys


class ForkByDefault:
    """Waits for the import, because importing now could load a file of the program's in place of the library's."""

    def find_spec(self, name: str, path: "list[str] | None", target: object = None) -> object:
        if name != "multiprocessing.context":
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        if spec is not None and spec.loader is not None:
            load = getattr(spec.loader, "exec_module")

            def load_and_choose(module: object) -> None:
                load(module)
                default = getattr(module, "_default_context")
                default._default_context = default.get_context("fork")

            setattr(spec.loader, "exec_module", load_and_choose)
        return spec


if sys.version_info >= (3, 14):
    getattr(sys, "meta_path").insert(0, ForkByDefault())
# The program's folders take the hook's place only now, after `site` has read the `.pth` files.
hook_place = sys.path.index(os.path.dirname(__file__))
program_folders = filter(None, os.environ.get("JUDGE_PROGRAM_PATH", "").split(":"))
sys.path[hook_place:hook_place + 1] = dict.fromkeys(os.path.abspath(folder) for folder in program_folders)
