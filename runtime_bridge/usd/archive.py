"""Where finished prims wait. A stage goes over all of a prim's siblings whenever that prim changes."""

from pxr import Sdf, Usd


class Archive:
    def __init__(self, stage: Usd.Stage) -> None:
        self._stage, self._layer = stage, Sdf.Layer.CreateAnonymous()
        self._paths: list[Sdf.Path] = []

    def take(self, prim: Usd.Prim) -> Sdf.PrimSpec:
        """Off the stage, and under another name if its own is taken."""
        path = source = prim.GetPath()
        while self._layer.GetPrimAtPath(path):
            path = path.ReplaceName(f"{path.name}_")
        spec = Sdf.CreatePrimInLayer(self._layer, path)
        Sdf.CopySpec(self._stage.GetRootLayer(), source, self._layer, path)
        self._stage.RemovePrim(source)
        self._paths.append(path)
        return spec

    def whole_text(self) -> str:
        """Of the stage, with all that was taken back in its place."""
        whole = Sdf.Layer.CreateAnonymous(".usda")
        whole.TransferContent(self._stage.GetRootLayer())
        for path in self._paths:
            Sdf.CopySpec(self._layer, path, whole, path)
        return str(whole.ExportToString())
