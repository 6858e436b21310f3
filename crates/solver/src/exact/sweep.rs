//! The search: through the numbers 1 to 13, one step in each colour's lane at a time, depth first.
//!
//! It places only the jokers that tiles need, and counts the others as laid.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::effect::Effect;
use super::grid::{Grid, MOST_GROUPS};
use super::lanes::{Lanes, NodeId, Step};
use super::task::{Cost, IMPOSSIBLE, TOP};

/// Asking about ideal states costs more than it saves until a search has looked at this many.
const STATES_BEFORE_IDEALS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    nodes: [NodeId; 4],
    jokers: u8,
}

impl State {
    fn key(self) -> u128 {
        self.nodes.iter().fold(u128::from(self.jokers), |key, &node| key << 24 | u128::from(node))
    }
}

/// What one number's tiles do.
#[derive(Clone, Copy)]
struct Choice {
    steps: [u32; 4],
    groups: u8,
}

/// What is known of the least cost from a state on.
#[derive(Clone, Copy)]
struct Known {
    /// Exact if there is a choice, else a lower bound.
    cost: Cost,
    choice: Option<Choice>,
}

/// The cheapest way through one number.
pub struct Decision {
    pub steps: [Step; 4],
    pub groups: u8,
}

pub struct Sweep<'a> {
    pub lanes: Lanes<'a>,
    start: State,
    known: FxHashMap<u128, Known>,
    /// States searched: the measure of work.
    pub searched: usize,
}

impl<'a> Sweep<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Self {
        let mut lanes = Lanes::new(grid);
        let start = State { nodes: std::array::from_fn(|colour| lanes.start(colour)), jokers: grid.jokers };
        Self { lanes, start, known: FxHashMap::with_capacity_and_hasher(112, FxBuildHasher), searched: 0 }
    }

    /// The least cost, if that is within the budget.
    pub fn least_cost(&mut self, budget: Cost) -> Option<Cost> {
        Some(self.search(1, self.start, budget)).filter(|&cost| cost <= budget)
    }

    /// The decisions for 1 to 13, once [`Self::least_cost`] has found a cost.
    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        let mut state = self.start;
        std::iter::from_fn(move || {
            let Choice { steps, groups } = self.known.get(&state.key())?.choice?;
            let steps = steps.map(|index| self.lanes.step(index));
            let effect = steps.iter().fold(Effect::default(), |sum, step| sum + step.effect);
            state.nodes = steps.map(|step| step.next);
            state.jokers -= effect.run_jokers() + effect.group_jokers(groups);
            Some(Decision { steps, groups })
        })
    }

    /// The least cost from this number on if that is within the budget, else a lower bound above the budget.
    fn search(&mut self, number: u8, state: State, budget: Cost) -> Cost {
        if number > TOP {
            return 0;
        }
        let mut floor = 0;
        if state.jokers == 0 {
            floor = state.nodes.iter().map(|&node| self.lanes.floor(node)).sum::<Cost>().min(IMPOSSIBLE);
        }
        if floor > budget {
            return floor;
        }
        match self.known.get(&state.key()) {
            Some(known) if known.choice.is_some() || known.cost > budget => return known.cost,
            Some(known) => floor = floor.max(known.cost),
            None => {}
        }
        self.searched += 1;
        if self.searched > STATES_BEFORE_IDEALS {
            floor = floor.max(self.ideal_cost(number, state, budget));
        }
        let known = if floor > budget {
            Known { cost: floor, choice: None }
        } else {
            self.try_choices(number, state, floor, budget)
        };
        self.known.insert(state.key(), known);
        known.cost
    }

    /// A lower bound from the best state that there could be at this number. Thousands of states share it, which is
    /// what keeps a crowded stretch of numbers from being searched through for a tile that is stuck further on.
    fn ideal_cost(&mut self, number: u8, state: State, budget: Cost) -> Cost {
        let ideals = state.nodes.map(|node| self.lanes.ideal(node));
        let jokers = state.jokers + ideals.iter().map(|(_, owed)| owed).sum::<u8>();
        let ideal = State { nodes: ideals.map(|(node, _)| node), jokers };
        if ideal == state { 0 } else { self.search(number, ideal, budget) }
    }

    fn try_choices(&mut self, number: u8, state: State, floor: Cost, mut budget: Cost) -> Known {
        let tile_cost = self.lanes.grid.goal.number_cost(number);
        let mut best = Known { cost: IMPOSSIBLE, choice: None };
        let ranges: [Range<u32>; 4] = state.nodes.map(|node| self.lanes.steps(node));
        // Each loop goes on from the sum of the loops around it, and skips a step that too few jokers are left for.
        macro_rules! each_step {
            ($index:ident, $step:ident, $sum:ident = $colour:literal after $before:expr, $body:block) => {
                for $index in ranges[$colour].clone() {
                    let $step = self.lanes.step($index);
                    let $sum = $before + $step.effect;
                    if $sum.run_jokers() <= state.jokers $body
                }
            };
        }
        each_step!(a, red, one = 0 after Effect::default(), {
            each_step!(b, blue, two = 1 after one, {
                each_step!(c, black, three = 2 after two, {
                    each_step!(d, orange, all = 3 after three, {
                        let nodes = [red.next, blue.next, black.next, orange.next];
                        for groups in 0..=MOST_GROUPS {
                            let jokers = all.run_jokers() + all.group_jokers(groups);
                            let Some(jokers) = state.jokers.checked_sub(jokers) else { break };
                            let Some(unused) = all.unused(groups) else { continue };
                            let mut cost = Cost::from(unused) * tile_cost;
                            if cost <= budget {
                                cost += self.search(number + 1, State { nodes, jokers }, budget - cost);
                            }
                            if cost <= budget {
                                best = Known { cost, choice: Some(Choice { steps: [a, b, c, d], groups }) };
                                if cost <= floor {
                                    return best;
                                }
                                budget = cost - 1;
                            }
                            best.cost = best.cost.min(cost);
                            if unused == 0 {
                                break;
                            }
                        }
                    });
                });
            });
        });
        best
    }
}
