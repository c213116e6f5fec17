"""This computer's addresses, and the ones that people type."""

import re
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from dicebeast.errors import DicebeastError

# The names that VPNs, virtual machines and containers give their adapters on Windows, macOS and Linux.
_VIRTUAL = re.compile(
    r"vpn|virtual|vmware|vethernet|hyper-v|wsl|docker|tailscale|zerotier|wireguard|wintun|hamachi|nordlynx|warp"
    r"|anyconnect|pangp|fortinet|bluetooth|tunnel|\btap\b|^(utun|tun|tap|ppp|ipsec|wg|zt|vbox|vmnet|vnic|virbr|veth|br-|bridge|feth)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl", re.IGNORECASE)
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))  # the commonest first
_VIRTUALBOX = ip_network("192.168.56.0/24")


class Address(NamedTuple):
    """One of this computer's addresses."""

    ip: str
    adapter: str
    local: bool  # it seems to be on a network that phones in the room can join


def own_addresses() -> list[Address]:
    """This computer's addresses, those that phones are likeliest to reach first. Nothing is sent to find out."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str) or (ip := IPv4Address(each.ip)).is_link_local:
                continue
            names = adapter.nice_name, each.nice_name
            # A VPN is often a network of one address.
            virtual = any(map(_VIRTUAL.search, names)) or ip in _VIRTUALBOX or each.network_prefix > 30
            network = next((n for n, home in enumerate(_HOME_NETWORKS) if ip in home), len(_HOME_NETWORKS))
            rank = ip.is_loopback, virtual, not any(map(_WIRELESS.search, names)), network
            name = "This computer only" if ip.is_loopback else each.nice_name
            ranked.append((rank, Address(str(ip), name, not (virtual or ip.is_loopback))))
    return [address for _, address in sorted(ranked)]


def is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


def site_at(ip: str, port: int) -> str:
    return f"http://[{ip}]:{port}" if ":" in ip else f"http://{ip}:{port}"


def public_site(typed: str) -> str:
    """A tunnel's or proxy's address as links start with it, from what the GM typed or pasted. Empty for none."""
    if not (typed := typed.strip()):
        return ""
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not (re.fullmatch(r"[\w.-]+", host) and parts.scheme in ("http", "https") and " " not in typed):
        raise DicebeastError("That is not a web address. It should look like https://example.trycloudflare.com.")
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}{'' if usual else f':{port}'}{parts.path.rstrip('/')}"
