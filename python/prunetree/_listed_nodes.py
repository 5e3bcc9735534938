"""The tree of a Monte Carlo or a max^n search, from the nodes that its JSON lists."""

from __future__ import annotations

from typing import Any


class ListedNode:
    """It has `wins`, `visits` and `side`, or else `player`, `value` and `ties`."""

    def __init__(self, fields: dict[str, Any], parent: ListedNode | None) -> None:
        self.path: str = fields["path"]
        self.name: str | None = None
        if "value" in fields:
            self.player: int | None = None
            self.ties: list[str] = []
        vars(self).update(fields)
        self.visited: bool = fields.get("visits") != 0
        self.parent = parent
        self.children: list[ListedNode] = []
        self._by_path: dict[str, ListedNode] = parent._by_path if parent else {}
        self._by_path[self.path] = self

    def _find(self, path: str) -> ListedNode | None:
        return self._by_path.get(path)

    def _pruned(self) -> list[str]:
        return []

    def __repr__(self) -> str:
        return f"<prunetree.Node {self.path or 'root'}>"


def tree_of(listed: list[dict[str, Any]]) -> ListedNode:
    """The root. Each node is listed after its parent, whose place in the list it gives."""
    nodes: list[ListedNode] = []
    for fields in listed:
        parent = nodes[fields["parent"]] if nodes else None
        nodes.append(ListedNode(fields, parent))
        if parent:
            parent.children.append(nodes[-1])
    return nodes[0]
