"""Opens the port, on loopback or on the home network."""

import re
import socket
from ipaddress import IPv4Address

import ifaddr

from twodeck.rules.errors import InputError

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
DEFAULT_PORT = 8104

# The adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|lx[cd]|podman|tap|u?tun|veth|virbr|vnic|wg|zt)"
    r"|docker|tailscale|vbox|virtual|vmnet|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


def listen(port: int | None, lan: bool = False) -> socket.socket:
    """A socket on the port asked for, or else on the default one or any that is free."""
    host = EVERY_NETWORK if lan else LOOPBACK
    wanted = DEFAULT_PORT if port is None else port
    try:
        if lan:
            # Windows and macOS would share the port with a server on loopback, which would then
            # get the requests for the address that we print.
            socket.create_server((LOOPBACK, wanted)).close()
        listener = socket.create_server((host, wanted))
    except OSError as error:
        if port is not None:
            raise InputError(f"cannot use port {port}: {error.strerror}") from None
        listener = socket.create_server((host, 0))
    # Connections inherit this. Without it each reply waits some 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def home_addresses() -> list[str]:
    """This computer's addresses on private networks, the likeliest to be the home one first."""
    found = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_private(IPv4Address(ip.ip))
    ]
    if not found:
        raise InputError("this computer is not on a home network, so --lan has nothing to serve")
    return [address for _, address in sorted(found, key=lambda pair: _doubts(*pair))]


def _is_private(ip: IPv4Address) -> bool:
    return ip.is_private and not (ip.is_loopback or ip.is_link_local)


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    """The signs that a phone cannot reach an address, the surest first."""
    return (
        bool(_VIRTUAL.search(adapter)),
        # At home .1 is the router, so a computer that has it runs that network itself.
        address.endswith(".1"),
        # Home routers mostly hand out 192.168, and containers take 172.
        not address.startswith("192."),
        address.startswith("172."),
    )
