//! How often each address may do one thing.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Address;

/// A leaky bucket for each address. Asking and paying are apart, because only a guess that was wrong costs
/// anything, and yet a right one must be refused too once the bucket is full. (`governor` cannot ask without paying.)
pub struct Rate {
    burst: u32,
    interval: Duration,
    /// When each address's bucket will be empty again.
    empty_at: Mutex<HashMap<Address, Instant>>,
}

impl Rate {
    /// Allows `burst` at once, and then one more with each `interval`.
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, empty_at: Mutex::default() }
    }

    /// The error is how long the address must wait.
    pub fn ask(&self, address: Address, now: Instant) -> Result<(), Duration> {
        let level = self.buckets().get(&address).map_or(Duration::ZERO, |at| at.saturating_duration_since(now));
        let wait = (level + self.interval).saturating_sub(self.interval * self.burst);
        if wait.is_zero() { Ok(()) } else { Err(wait) }
    }

    /// May overfill the bucket, so that requests which asked at the same moment are all paid for.
    pub fn pay(&self, address: Address, now: Instant) {
        let mut buckets = self.buckets();
        // Empty buckets are forgotten whenever the map would have to grow.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, empty_at| *empty_at > now);
            let room = buckets.len();
            buckets.reserve(room);
        }
        let empty_at = buckets.entry(address).or_insert(now);
        *empty_at = now.max(*empty_at) + self.interval;
    }

    fn buckets(&self) -> MutexGuard<'_, HashMap<Address, Instant>> {
        self.empty_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn address(number: u32) -> Address {
        IpAddr::from(Ipv4Addr::from(number)).into()
    }

    #[test]
    fn a_burst_is_followed_by_one_for_each_interval() {
        let (rate, start) = (Rate::new(3, SECOND), Instant::now());
        for _ in 0..3 {
            assert_eq!(rate.ask(address(1), start), Ok(()));
            rate.pay(address(1), start);
        }
        assert_eq!(rate.ask(address(1), start), Err(SECOND));
        assert_eq!(rate.ask(address(2), start), Ok(()));
        assert_eq!(rate.ask(address(1), start + SECOND), Ok(()));
    }

    #[test]
    fn addresses_that_have_gone_take_no_memory() {
        let (rate, start) = (Rate::new(3, SECOND), Instant::now());
        for number in 0..10_000 {
            rate.pay(address(number), start + SECOND * number);
        }
        assert!(rate.buckets().capacity() < 100);
    }
}
