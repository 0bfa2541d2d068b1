"""The weights of cost terms. A weights.json holds named sets, each with a number for each term."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

WeightSet = Mapping[str, float]


def read_weights(file: Path) -> dict[str, WeightSet]:
    return dict(json.loads(file.read_text("utf-8")))


def write_weights(file: Path, name: str, weights: WeightSet) -> None:
    """Replace one set."""
    file.write_text(json.dumps(read_weights(file) | {name: weights}, indent=2) + "\n", "utf-8")


def fill_weights(weights: WeightSet, *records: Any) -> None:
    """Copy a set into NumPy records, whose fields must be exactly its terms."""
    terms = {term for record in records for term in record.dtype.names}
    if odd := terms ^ weights.keys():
        kinds = (f"{term} is {'missing' if term in terms else 'unknown'}" for term in sorted(odd))
        raise ValueError(f"bad weights: {', '.join(kinds)}")
    for record in records:
        for term in record.dtype.names:
            record[term] = weights[term]
