import shutil

import numpy as np
import pytest

from twodeck.engine import network_files
from twodeck.engine.kernels import inputs
from twodeck.engine.kernels.vectors import LANES
from twodeck.engine.network_files import NETWORKS, NetworkFileError, save_weights, trained_weights

load = trained_weights.__wrapped__


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(network_files, "NETWORKS", shutil.copytree(NETWORKS, tmp_path / "copy"))
    return network_files.NETWORKS


def test_saved_weights_come_back_nearly_unchanged(folder):
    weights = np.random.default_rng(1).normal(0, 0.2, inputs.ROWS * LANES).astype(np.float32)
    save_weights("reserve", weights)
    assert 0 < np.abs(load("reserve") - weights).max() < 0.005


def test_weights_are_refused_once_two_facts_of_one_size_change_places(monkeypatch):
    assert load("reserve").any()
    one, other = inputs.FIRST_GAP, inputs.FIRST_GAP_DUE
    assert one[1:] == other[1:]
    monkeypatch.setattr(inputs, "FIRST_GAP", other)
    monkeypatch.setattr(inputs, "FIRST_GAP_DUE", one)
    with pytest.raises(NetworkFileError, match="python -m training"):
        load("reserve")


def test_another_networks_file_is_refused_and_so_is_one_cut_short(folder):
    shutil.copy(folder / "reserve.bin", folder / "covered_seen.bin")
    (folder / "reserve.bin").write_bytes((folder / "reserve.bin").read_bytes()[:-1])
    for name in ("covered_seen", "reserve"):
        with pytest.raises(NetworkFileError, match=f"{name}.bin is not a whole"):
            load(name)
