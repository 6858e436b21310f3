//! Reads the values of flags and variables as people type them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use ipnet::IpNet;

/// Drops the spaces and quotes that `docker run --env-file` and Windows' `set` leave around a value.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).map_or(text, str::trim)
}

/// `8080`, `:8080`, `127.0.0.1:8080`, `[::]:8080`, `localhost:8080`, or an IP address alone, for port 8080.
pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    address_or_port(text, Ipv4Addr::UNSPECIFIED, 8080)
}

/// As [`listen_address`], but a bare port is open to this machine alone.
pub fn private_address(text: &str) -> Result<SocketAddr, String> {
    address_or_port(text, Ipv4Addr::LOCALHOST, 9090)
}

fn address_or_port(text: &str, usual_ip: Ipv4Addr, usual_port: u16) -> Result<SocketAddr, String> {
    let text = unquoted(text);
    let text = text.strip_prefix("http://").unwrap_or(text).trim_end_matches('/');
    if let Ok(ip) = text.parse::<IpAddr>() {
        return Ok((ip, usual_port).into());
    }
    let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
    let port: u16 = port.parse().map_err(|_| {
        format!("write a port from 0 to 65535, or an address and a port such as {usual_ip}:{usual_port}")
    })?;
    if host.is_empty() {
        return Ok((usual_ip, port).into());
    }
    let found = (host.trim_matches(['[', ']']), port).to_socket_addrs().into_iter().flatten();
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| format!("no address is known for \"{host}\""))
}

/// Addresses and networks, apart by commas or spaces.
pub fn networks(text: &str) -> Result<Vec<IpNet>, String> {
    let items = unquoted(text).split([',', ' ']).map(unquoted).filter(|item| !item.is_empty());
    items
        .map(|item| {
            item.parse::<IpNet>()
                .or_else(|_| item.parse::<IpAddr>().map(IpNet::from))
                .map_err(|_| format!("\"{item}\" is neither an IP address nor a network such as 10.0.0.0/8"))
        })
        .collect()
}

pub fn switch(text: &str) -> Result<bool, String> {
    match unquoted(text).to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("write true or false".into()),
    }
}

/// A number and a unit: `30d`, `12 hours`, `90min`.
pub fn duration(text: &str) -> Result<Duration, String> {
    const ADVICE: &str = "write a number above 0 and a unit (s, m, h, d or w), such as 30d";
    let text = unquoted(text).to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let seconds = match unit.trim() {
        "s" | "sec" | "second" | "seconds" => 1,
        "m" | "min" | "minute" | "minutes" => 60,
        "h" | "hour" | "hours" => 3_600,
        "d" | "day" | "days" => 86_400,
        "w" | "week" | "weeks" => 604_800,
        _ => return Err(ADVICE.into()),
    };
    let number = number.parse::<u32>().ok().filter(|&number| number > 0).ok_or(ADVICE)?;
    Ok(Duration::from_secs(u64::from(number) * seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_to_listen_on_is_read_as_people_type_it() {
        for (typed, meant) in [
            ("3000", "0.0.0.0:3000"),
            (":3000", "0.0.0.0:3000"),
            (" \"127.0.0.1:3000\" ", "127.0.0.1:3000"),
            ("'[::]:3000'", "[::]:3000"),
            ("http://localhost:3000/", "127.0.0.1:3000"),
            ("127.0.0.1", "127.0.0.1:8080"),
        ] {
            assert_eq!(listen_address(typed).unwrap().to_string(), meant, "{typed}");
        }
        assert_eq!(private_address("9100").unwrap().to_string(), "127.0.0.1:9100");
        assert!(listen_address("80800").unwrap_err().contains("65535"));
    }

    #[test]
    fn proxies_are_addresses_or_networks() {
        let read: Vec<_> = networks("\"10.0.0.1, 172.16.0.0/12 ::1\"").unwrap().iter().map(IpNet::to_string).collect();
        assert_eq!(read, ["10.0.0.1/32", "172.16.0.0/12", "::1/128"]);
        assert!(networks("10.0.0.1,nginx").unwrap_err().contains("\"nginx\""));
    }

    #[test]
    fn a_duration_needs_a_unit() {
        for (typed, seconds) in [("30d", Some(2_592_000)), ("'2 Hours'", Some(7_200)), ("30", None), ("0s", None)] {
            assert_eq!(duration(typed).ok().map(|read| read.as_secs()), seconds, "{typed}");
        }
    }
}
