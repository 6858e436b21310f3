//! What a process on this machine has used, as Linux reports it.

use std::fs;

/// The unit of `/proc/PID/stat`, which is the same on every Linux.
const TICKS_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_mib: f64,
}

impl Usage {
    pub fn of(pid: u32) -> Option<Self> {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        // User and system time follow the name, which may hold spaces.
        let ticks = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2).map(|ticks| ticks.parse::<f64>().ok());
        let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        let resident_kib: f64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(Self { cpu_seconds: ticks.sum::<Option<f64>>()? / TICKS_A_SECOND, resident_mib: resident_kib / 1024.0 })
    }
}
