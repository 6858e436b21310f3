//! The addresses at which other devices on the same network reach this machine. They are read from the list of
//! interfaces; nobody is contacted.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use crate::config::Site;

/// Interfaces by these names lead to containers and virtual machines, where no friend's phone is.
const VIRTUAL_INTERFACES: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "podman", "cni", "lxc", "lxd", "vmnet", "vboxnet"];

/// The site's address for people who are not at this machine, if one is known. It ends in a slash.
pub fn url_for_others(site: &Site, listening: SocketAddr) -> Option<String> {
    let public = site.public_url.as_ref().map(ToString::to_string);
    public.or_else(|| lan_addresses(listening).first().map(|address| format!("http://{address}/")))
}

/// The likeliest comes first. A container has none: its addresses mean nothing outside it.
pub fn lan_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    if in_container() {
        return Vec::new();
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let running = interfaces.iter().filter(|interface| interface.is_oper_up());
    choose(listening, running.map(|interface| (interface.name.as_str(), interface.ip())))
}

fn choose<'a>(listening: SocketAddr, interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return if listening.ip().is_loopback() { Vec::new() } else { vec![listening] };
    }
    let is_real = |name: &str| !VIRTUAL_INTERFACES.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
    let mut found: Vec<Ipv4Addr> = interfaces
        .filter_map(|(name, ip)| match ip {
            IpAddr::V4(ip) if is_real(name) && !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        })
        .collect();
    // Home routers give out 192.168.x.x; other private ranges are as often a VPN's.
    found.sort_by_key(|ip| (ip.octets()[..2] != [192, 168], !ip.is_private()));
    found.into_iter().map(|ip| (ip, listening.port()).into()).collect()
}

pub fn in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
        || ["container", "KUBERNETES_SERVICE_HOST"].iter().any(|name| std::env::var_os(name).is_some())
}

/// Whether the address cannot be reached from the internet.
pub fn is_private(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => {
            let is_carrier_nat = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_carrier_nat
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_containers_not_at_all() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("tailscale0", "100.101.1.2"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        for (listening, expected) in [
            ("0.0.0.0:80", vec!["192.168.1.20:80", "10.8.0.2:80", "100.101.1.2:80"]),
            ("10.8.0.2:80", vec!["10.8.0.2:80"]),
            ("127.0.0.1:80", vec![]),
        ] {
            let interfaces = interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
            let chosen: Vec<_> = choose(listening.parse().unwrap(), interfaces).iter().map(|a| a.to_string()).collect();
            assert_eq!(chosen, expected);
        }
    }
}
