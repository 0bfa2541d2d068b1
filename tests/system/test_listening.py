"""Which address `--lan` puts in its code, among made-up adapters."""

import ifaddr
import pytest

from twodeck import InputError
from twodeck.server.listening import home_addresses


def with_adapters(monkeypatch, *pairs):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize("home", ["192.168.1.23", "10.0.0.23", "172.20.10.2"])
@pytest.mark.parametrize(
    "virtual",
    [
        ("virbr0", "192.168.122.1"),
        ("docker0", "172.17.0.1"),
        ("bridge100", "192.168.64.1"),
        ("utun3", "192.168.200.7"),
        ("wg0", "10.8.0.2"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.5"),
        ("Ethernet 3", "192.168.137.1"),
    ],
    ids=lambda pair: pair[0],
)
def test_a_virtual_adapter_comes_after_the_real_one(monkeypatch, virtual, home):
    with_adapters(monkeypatch, ("lo", "127.0.0.1"), virtual, ("wlan0", home))
    assert home_addresses() == [home, virtual[1]]


def test_with_no_home_network_there_is_nothing_to_serve(monkeypatch):
    with_adapters(monkeypatch, ("lo", "127.0.0.1"), ("eth0", ("fd00::2", 0, 0)))
    with pytest.raises(InputError, match="not on a home network"):
        home_addresses()
