"""Which of the laptop's addresses the phones can reach. It is read from the adapters alone."""

import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from companion.errors import CompanionError

USUAL_PORT = 8765
EVERY_ADDRESS = "0.0.0.0"

# By the names that Linux, macOS and Windows give them. The first match counts.
_KINDS = (
    ("Hotspot", r"wi-?fi direct"),  # the laptop's own hotspot, though Windows calls it virtual
    (
        "Virtual",
        r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|flannel|bridge\d|awdl|llw)"
        r"|virtual|vmware|hyper-v|vethernet|wsl|bluetooth|loopback",
    ),
    (
        "VPN",
        r"^(u?tun|tap|wg|ppp|ipsec|zt|ham|gpd|cscotun|proton)"
        r"|vpn|wireguard|wintun|tailscale|zerotier|anyconnect|tunnel|nordlynx|mullvad|warp|pangp",
    ),
    ("Wi-Fi", r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11"),
    ("Wired", r"^(en|eth)|ethernet|gbe"),
)
_ORDER = ("Wi-Fi", "Wired", "Hotspot", "Other", "Virtual", "VPN")
_HOMES = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Address:
    host: str
    kind: str


def find() -> list[Address]:
    return ranked(ifaddr.get_adapters())


def ranked(adapters: Iterable["ifaddr.Adapter"]) -> list[Address]:
    """The likeliest first. An adapter with no network, whose address is its own, is left out."""
    found: dict[Address, tuple[int, int]] = {}
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):  # IPv6 is too long to type from a TV
                continue
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            kind = "VPN" if ip.network_prefix == 32 else _kind(adapter.nice_name, ip.nice_name)
            home = next((n for n, net in enumerate(_HOMES) if address in net), len(_HOMES))
            found[Address(ip.ip, kind)] = _ORDER.index(kind), home
    return sorted(found, key=found.__getitem__)


def _kind(*names: str) -> str:
    fits = (kind for kind, sign in _KINDS if any(re.search(sign, n.lower()) for n in names))
    return next(fits, "Other")


def own_name() -> str:
    """What the laptop answers to on a network that has multicast DNS."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def parse(text: str) -> tuple[str, int]:
    """HOST:PORT. The host may be left out, for the Wi-Fi's."""
    host, _, port = text.rpartition(":")
    host = "127.0.0.1" if host == "localhost" else host
    try:
        if ":" not in text or not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535:
            raise ValueError(port)
        return host and str(IPv4Address(host)), int(port)
    except ValueError:
        raise CompanionError(
            f"“{text}” is not an address and port such as 192.168.1.20:{USUAL_PORT}."
        ) from None
