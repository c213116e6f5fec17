import pytest
from ifaddr import IP, Adapter

from dicebeast.errors import DicebeastError
from dicebeast_desktop.web.addresses import own_addresses, public_site
from dicebeast_desktop.web.seat_server import is_ours

# Each computer's adapters as (name, address, prefix), with the one that phones can reach last.
COMPUTERS = {
    "Windows with WSL, VirtualBox and a VPN": [
        ("vEthernet (WSL)", "172.28.64.1", 20),
        ("Ethernet 2", "192.168.56.1", 24),
        ("NordLynx", "10.5.0.2", 16),
        ("Local Area Connection* 1", "169.254.10.3", 16),
        ("Ethernet", "10.0.0.14", 24),
    ],
    "a Mac with a VPN and a virtual machine": [
        ("utun4", "100.101.3.9", 32),
        ("bridge100", "192.168.64.1", 24),
        ("en0", "172.20.10.2", 28),
    ],
    "Linux with Docker and a cable": [
        ("docker0", "172.17.0.1", 16),
        ("eth0", "192.168.7.2", 24),
        ("wlp3s0", "10.1.1.5", 24),
    ],
    "a VPN with an ordinary name": [("Office", "192.168.200.7", 32), ("en1", "10.0.1.5", 24)],
}


@pytest.mark.parametrize("adapters", COMPUTERS.values(), ids=COMPUTERS)
def test_the_address_on_the_rooms_network_comes_first_and_loopback_last(monkeypatch, adapters):
    listed = [("lo", "127.0.0.1", 8), ("en9", ("fe80::1", 0, 0), 64), *adapters]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [Adapter(n, n, [IP(ip, bits, n)]) for n, ip, bits in listed])
    first, *_, last = own_addresses()
    assert (first.ip, first.local, last.ip, last.local) == (adapters[-1][1], True, "127.0.0.1", False)


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" https://Table.Example/ ", "https://table.example"),
        ("table.example", "https://table.example"),
        ("https://table.example:443/game/?from=chat", "https://table.example/game"),
        ("http://table.example:8080", "http://table.example:8080"),
        ("", ""),
    ],
)
def test_a_public_address_is_taken_as_people_paste_it(typed, site):
    assert public_site(typed) == site


@pytest.mark.parametrize("typed", ["my tunnel", "ftp://table.example", "https://", "https://table.example:port"])
def test_what_is_no_web_address_is_said_so(typed):
    with pytest.raises(DicebeastError, match="not a web address"):
        public_site(typed)


@pytest.mark.parametrize(
    ("host", "origin", "ours"),
    [
        ("192.168.1.5:8643", None, True),
        ("192.168.1.5:8643", "http://192.168.1.5:8643", True),
        ("table.example", "https://table.example", True),
        ("127.0.0.1:8643", "https://table.example", True),  # a proxy that names us
        ("other.example:8643", "http://other.example:8643", False),
        ("192.168.1.5:8643", "https://other.example", False),
        ("192.168.1.5:8643", "http://192.168.1.5:9000", False),
        ("192.168.1.5:8643", "null", False),
        ("", None, False),
    ],
)
def test_only_our_own_names_and_pages_are_answered(host, origin, ours):
    assert is_ours(host, origin, "https://table.example/game") is ours
