//! The two cookies. Scripts in the page can read neither.

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, SET_COOKIE};

use super::origin;
use crate::config::Site;

/// The longest that browsers allow.
const LIFE_SECONDS: u32 = 400 * 24 * 60 * 60;

pub const TOKEN: Cookie = Cookie("meldroom_token");
pub const ACCESS: Cookie = Cookie("meldroom_access");

pub struct Cookie(&'static str);

impl Cookie {
    pub fn read<'a>(&self, request: &'a HeaderMap) -> Option<&'a str> {
        // By bytes: other programs on this host may have set cookies that are not ASCII.
        let mut pairs =
            request.get_all(COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        let value = pairs.find_map(|pair| pair.trim_ascii().strip_prefix(self.0.as_bytes())?.strip_prefix(b"="))?;
        str::from_utf8(value).ok()
    }

    /// The response headers that set the cookie.
    pub fn set(&self, value: &str, site: &Site, request: &HeaderMap) -> HeaderMap {
        self.headers(value, LIFE_SECONDS, site, request)
    }

    pub fn clear(&self, site: &Site, request: &HeaderMap) -> HeaderMap {
        self.headers("", 0, site, request)
    }

    fn headers(&self, value: &str, seconds: u32, site: &Site, request: &HeaderMap) -> HeaderMap {
        // Without its last slash, the path also covers the sub-path itself.
        let path = site.base_path().strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or("/");
        let secure = if origin::is_https(site, request) { "; Secure" } else { "" };
        let line = format!("{}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}", self.0);
        line.parse().into_iter().map(|line| (SET_COOKIE, line)).collect()
    }
}
