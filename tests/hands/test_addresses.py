import pytest
from ifaddr import IP, Adapter

from companion.errors import CompanionError
from companion.hands.addresses import Address, parse, ranked


def adapters(*rows):
    return [Adapter(name, name, [IP(address, prefix, name)]) for name, address, prefix in rows]


LAPTOPS = {
    "linux": adapters(
        ("lo", "127.0.0.1", 8),
        ("docker0", "172.17.0.1", 16),
        ("virbr0", "192.168.122.1", 24),
        ("tun0", "10.8.0.2", 24),
        ("enp3s0", "192.168.0.4", 24),
        ("wlp2s0", ("fe80::1", 0, 2), 64),
        ("wlp2s0", "10.0.0.23", 24),
    ),
    "macos": adapters(
        ("utun3", "100.101.1.2", 32),
        ("bridge100", "192.168.64.1", 24),
        ("en5", "169.254.3.3", 16),
        ("en0", "10.0.0.23", 24),
    ),
    "windows": adapters(
        ("Hyper-V Virtual Ethernet Adapter", "172.29.0.1", 20),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
        ("TAP-Windows Adapter V9", "192.168.200.6", 24),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1", 24),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23", 24),
    ),
}


@pytest.mark.parametrize("system", LAPTOPS)
def test_the_wi_fi_comes_first_whatever_else_is_there(system):
    assert ranked(LAPTOPS[system])[0] == Address("10.0.0.23", "Wi-Fi")


def test_the_rest_can_be_chosen_but_not_loopback_or_an_unplugged_adapter():
    assert [one.kind for one in ranked(LAPTOPS["linux"])] == [
        "Wi-Fi",
        "Wired",
        "Virtual",
        "Virtual",
        "VPN",
    ]
    assert len(ranked(LAPTOPS["macos"])) == 3


def test_a_vpn_of_any_name_is_known_by_having_no_neighbours():
    found = ranked(adapters(("office", "192.168.9.9", 32), ("usb0", "172.20.10.2", 28)))

    assert found == [Address("172.20.10.2", "Other"), Address("192.168.9.9", "VPN")]


def test_an_address_is_read_with_its_port():
    assert [*map(parse, ("localhost:80", ":9000"))] == [("127.0.0.1", 80), ("", 9000)]
    with pytest.raises(CompanionError, match="such as"):
        parse("9000")
