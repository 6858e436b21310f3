//! What a person sees on starting the server: where to open it, and a QR code for phones.

use std::io::{IsTerminal, Write, stdout};
use std::net::SocketAddr;

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::config::Site;
use crate::network;

pub fn print(site: &Site, listening: SocketAddr) {
    // Output that is not a terminal is somebody's log, where the access key does not belong.
    let for_a_person = stdout().is_terminal();
    let query = if for_a_person { site.key_query() } else { String::new() };
    let link = |host: &dyn std::fmt::Display| format!("http://{host}{}{query}", site.base_path());

    let mut for_others = Vec::new();
    for_others.extend(site.public_url.iter().map(|url| ("For everyone", format!("{url}{query}"))));
    for_others.extend(network::lan_addresses(listening).iter().map(|address| ("On this network", link(address))));
    let here = if listening.ip().is_unspecified() {
        link(&format!("localhost:{}", listening.port()))
    } else {
        link(&listening)
    };

    let mut text = format!("\n  Meldroom {} is ready.\n\n  On this machine: {here}\n", env!("CARGO_PKG_VERSION"));
    for (label, link) in &for_others {
        text += &format!("  {:16} {link}\n", format!("{label}:"));
    }
    match for_others.first() {
        Some((_, link)) => text += &qr_code(link, for_a_person),
        None if network::in_container() && listening.ip().is_unspecified() => {
            text += "  This is a container: other devices use its host's address and the published port.\n";
        }
        None => {}
    }
    // A closed standard output is no reason to stop serving.
    let _ = writeln!(stdout(), "{text}");
}

fn qr_code(link: &str, in_colour: bool) -> String {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return String::new() };
    // The blocks are the light squares, and white on black keeps them so in a terminal of any colour.
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if in_colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    picture.lines().map(|line| format!("\n  {on}{line}{off}")).chain(["\n".to_owned()]).collect()
}
