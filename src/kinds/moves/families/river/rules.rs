//! Which crossings are legal. Sets of travellers are bit masks.

use std::sync::OnceLock;

use crate::budget::step;
use crate::engines::game::{Flow, Move, Position};

const BOAT: u64 = 1 << 63;
const BOAT_AT_ISLAND: u64 = 1 << 62;
/// Those on the island have their bits this much higher than those on the far bank.
const ISLAND_BITS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Land {
    Near,
    Far,
    Island,
}

impl Land {
    pub const ALL: [Self; 3] = [Self::Near, Self::Far, Self::Island];
    pub const NAMES: &[&str] = &["near", "far", "island"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn of_boat(position: u64) -> Self {
        match (position & BOAT, position & BOAT_AT_ISLAND) {
            (0, 0) => Self::Near,
            (_, 0) => Self::Far,
            _ => Self::Island,
        }
    }

    /// The bits of a position which say that these travellers are here.
    pub fn with(self, travellers: u64) -> u64 {
        [0, travellers, travellers << ISLAND_BITS][self as usize]
    }

    /// The same for the boat.
    pub fn with_boat(self) -> u64 {
        [0, BOAT, BOAT_AT_ISLAND][self as usize]
    }
}

/// Whether there is an island, and if so whether the boat may go past it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Island {
    #[default]
    None,
    Optional,
    /// It may go past only if it could have called.
    Close,
    Compulsory,
}

/// A group of travellers that may not be left together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Danger {
    pub who: u64,
    /// The danger arises if one of `who` is with another traveller from this set.
    pub with: u64,
    /// If true, it arises only when more of `with` are present than of `who`.
    pub outnumbered: bool,
    pub unless: u64,
    pub ashore: bool,
    pub afloat: bool,
}

impl Danger {
    fn arises(self, company: u64) -> bool {
        let (who, with) = (company & self.who, company & self.with);
        let threatened = match self.outnumbered {
            true => with.count_ones() > who.count_ones(),
            false => with != 0 && (who | with).count_ones() > 1,
        };
        who != 0 && threatened && company & self.unless == 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub far: u64,
    pub island: u64,
    pub boat: Option<Land>,
}

impl Goal {
    /// The position, with the boat at `otherwise` if it may be anywhere.
    pub fn position(self, otherwise: Land) -> u64 {
        self.far | Land::Island.with(self.island) | self.boat.unwrap_or(otherwise).with_boat()
    }
}

type Exchange = Vec<(usize, usize)>;

#[derive(Debug, Clone, Default)]
pub struct Rules {
    pub names: Vec<String>,
    pub seats: usize,
    /// The greatest weight that the boat can carry. With no weights, all of them are 0.
    pub bears: u64,
    pub weights: Vec<u64>,
    pub rowers: u64,
    pub dangers: Vec<Danger>,
    pub goals: Vec<Goal>,
    pub island: Island,
    pub exchanges: OnceLock<Vec<Exchange>>,
}

/// A set of travellers, or a position, after each pair have changed places.
pub fn exchanged(set: u64, pairs: &[(usize, usize)]) -> u64 {
    let on_each_land =
        pairs.iter().flat_map(|&(a, b)| [(a, b), (a + ISLAND_BITS, b + ISLAND_BITS)]);
    on_each_land.fold(
        set,
        |set, (a, b)| if (set >> a ^ set >> b) & 1 == 1 { set ^ 1 << a ^ 1 << b } else { set },
    )
}

impl Rules {
    pub fn everyone(&self) -> u64 {
        (1 << self.names.len()) - 1
    }

    pub fn all_across(&self) -> Goal {
        Goal { far: self.everyone(), island: 0, boat: None }
    }

    pub fn members(&self, set: u64) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |who| set >> who & 1 == 1)
    }

    pub fn names_of(&self, set: u64) -> Vec<&str> {
        self.members(set).map(|who| self.names[who].as_str()).collect()
    }

    pub fn lands(&self) -> &'static [Land] {
        &Land::ALL[..if self.island == Island::None { 2 } else { 3 }]
    }

    pub fn on(&self, land: Land, position: u64) -> u64 {
        let island = position >> ISLAND_BITS;
        self.everyone() & [!(position | island), position, island][land as usize]
    }

    pub fn land_of(&self, position: u64, who: usize) -> Land {
        let has_them = |&land: &Land| self.on(land, position) >> who & 1 == 1;
        Land::ALL.into_iter().find(has_them).unwrap_or(Land::Near)
    }

    /// Those who may not be together on a bank, or on the island.
    pub fn danger_ashore(&self, position: u64) -> Option<u64> {
        let danger = |land| self.danger(self.on(land, position), |danger| danger.ashore);
        [Land::Far, Land::Near, Land::Island].into_iter().find_map(danger)
    }

    fn danger(&self, company: u64, applies: fn(&Danger) -> bool) -> Option<u64> {
        let danger =
            self.dangers.iter().find(|danger| applies(danger) && danger.arises(company))?;
        Some(company & (danger.who | danger.with))
    }

    pub fn by_the_boat(&self, position: u64) -> u64 {
        self.on(Land::of_boat(position), position)
    }

    pub fn after(position: u64, crew: u64, to: Land) -> u64 {
        let aboard = |land: Land| land.with(crew) | land.with_boat();
        position ^ aboard(Land::of_boat(position)) ^ aboard(to)
    }

    /// Why `crew`, who are by the boat and fit in it, may not go to another land, and which
    /// travellers the reason is about.
    pub fn objection(&self, position: u64, crew: u64, to: Land) -> Option<(&'static str, u64)> {
        if crew & self.rowers == 0 {
            return Some(("there is no rower among", crew));
        }
        let passes = to != Land::Island && Land::of_boat(position) != Land::Island;
        let in_passing = || match self.island {
            Island::Compulsory if passes => Some(("the boat must call at the island with", crew)),
            Island::Close if passes => {
                let company = crew | self.on(Land::Island, position);
                Some(("passing the island brings together", self.danger(company, |it| it.ashore)?))
            }
            _ => None,
        };
        let ashore =
            || Some(("it leaves together", self.danger_ashore(Self::after(position, crew, to))?));
        let afloat =
            self.danger(crew, |danger| danger.afloat).map(|who| ("the boat may not hold", who));
        afloat.or_else(in_passing).or_else(ashore)
    }

    /// Each crew that adds some of `waiting` to `aboard`, within the boat's limits on seats and
    /// weight.
    fn each_crew(
        &self,
        aboard: u64,
        waiting: u64,
        load: u64,
        visit: &mut dyn FnMut(u64) -> Flow,
    ) -> Flow {
        for who in self.members(waiting).filter(|&who| load + self.weights[who] <= self.bears) {
            let crew = aboard | 1 << who;
            visit(crew)?;
            if (crew.count_ones() as usize) < self.seats {
                self.each_crew(
                    crew,
                    waiting & u64::MAX << who << 1,
                    load + self.weights[who],
                    visit,
                )?;
            }
        }
        Flow::Continue(())
    }

    pub fn each_crossing(&self, position: u64, mut visit: impl FnMut(u64, Land) -> Flow) -> Flow {
        let others = || self.lands().iter().filter(|&&to| to != Land::of_boat(position));
        self.each_crew(0, self.by_the_boat(position), 0, &mut |crew| {
            others().try_for_each(|&to| match self.objection(position, crew, to) {
                None => visit(crew, to),
                Some(_) => {
                    step(1);
                    Flow::Continue(())
                }
            })
        })
    }

    pub fn crossing(&self, position: u64, crew: u64, land: Land) -> Move {
        let to = Position::from_slice(&[Self::after(position, crew, land)]);
        let mut text = self.names_of(crew).join("+");
        text.extend(["-", land.name()].into_iter().filter(|_| self.island != Island::None));
        Move { text, to, captures: false, trace: vec![crew] }
    }

    /// The swaps of one or two pairs of travellers that leave the rules as they are.
    pub fn exchanges(&self) -> &[Exchange] {
        self.exchanges.get_or_init(|| {
            let pairs = (0..self.names.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            let pairs: Vec<_> =
                pairs.filter(|&(a, b)| self.weights[a] == self.weights[b]).collect();
            let apart =
                |p: (usize, usize), q: (usize, usize)| p.0 < q.0 && p.1 != q.0 && p.1 != q.1;
            let doubles = pairs.iter().flat_map(|&p| {
                pairs.iter().filter(move |&&q| apart(p, q)).map(move |&q| vec![p, q])
            });
            pairs
                .iter()
                .map(|&pair| vec![pair])
                .chain(doubles)
                .filter(|pairs| self.survive(pairs))
                .collect()
        })
    }

    fn survive(&self, pairs: &[(usize, usize)]) -> bool {
        let swap = |set| exchanged(set, pairs);
        let danger_stays = |danger: &Danger| {
            let image = Danger {
                who: swap(danger.who),
                with: swap(danger.with),
                unless: swap(danger.unless),
                ..*danger
            };
            let reversed = Danger { who: image.with, with: image.who, ..image };
            self.dangers.contains(&image)
                || (!image.outnumbered && self.dangers.contains(&reversed))
        };
        swap(self.rowers) == self.rowers
            && self.dangers.iter().all(danger_stays)
            && self.goals.iter().all(|goal| {
                self.goals.contains(&Goal {
                    far: swap(goal.far),
                    island: swap(goal.island),
                    ..*goal
                })
            })
    }
}
