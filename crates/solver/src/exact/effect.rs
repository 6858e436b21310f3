//! How the four colours' steps at one number add up.

use std::ops::Add;

/// What a step means for the other colours, a byte for each figure, so that one addition sums them all: the tiles
/// left unused if this number has 0 to 3 groups, the jokers charged, and the tiles given to 1 to 3 groups.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effect(u64);

impl Effect {
    /// Stands for any number of unused tiles that is not allowed. Four of these still fit into a byte.
    const FORBIDDEN: u8 = 32;

    /// By the tiles that no run takes, the kept groups with room for one, and how many may stay unused.
    const OF_REST: [[[u64; 4]; 4]; 4] = {
        let (mut effects, mut case) = ([[[0; 4]; 4]; 4], 0_u8);
        loop {
            let (rest, openings, may_leave, groups) = (case >> 6, case >> 4 & 3, case >> 2 & 3, case & 3);
            let unused = rest.saturating_sub(groups + openings);
            let given = (rest - rest.saturating_sub(groups)) as u64;
            let unused = if unused > may_leave { Self::FORBIDDEN } else { unused } as u64;
            effects[rest as usize][openings as usize][may_leave as usize] |= (unused | given << 32) << (8 * groups);
            let Some(next) = case.checked_add(1) else { break effects };
            case = next;
        }
    };

    /// Of a cell whose runs leave `rest` of its three tiles at most.
    pub fn new(rest: u8, openings: u8, may_leave: u8, run_jokers: u8) -> Self {
        let index = |count: u8| usize::from(count.min(3));
        Self(Self::OF_REST[index(rest)][index(openings)][index(may_leave)] | u64::from(run_jokers) << 32)
    }

    pub fn unused(self, groups: u8) -> Option<u8> {
        Some((self.0 >> (8 * groups)) as u8).filter(|&unused| unused < Self::FORBIDDEN)
    }

    pub fn run_jokers(self) -> u8 {
        (self.0 >> 32) as u8
    }

    /// The jokers that it takes to bring each group up to three.
    pub fn group_jokers(self, groups: u8) -> u8 {
        (3 * groups).saturating_sub((self.0 >> (32 + 8 * groups)) as u8)
    }
}

impl Add for Effect {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
