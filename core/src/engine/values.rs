//! The exact values of combinatorial game theory, by which regions that never meet can be added up.

use foldhash::HashMap;

use crate::rules::Color;

/// A game in its simplest form. Two games that are worth the same have the same `Value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

impl Value {
    /// Whoever moves first loses.
    pub const ZERO: Self = Self(0);
}

/// What each side can move to, dark's first.
pub type Options = [Vec<Value>; 2];

/// Every value met so far, and what is known of them.
pub struct Values {
    options: Vec<Options>,
    simplest: HashMap<Options, Value>,
    sums: HashMap<(Value, Value), Value>,
    comparisons: HashMap<(Value, Value), bool>,
}

impl Values {
    pub fn new() -> Self {
        Self {
            options: vec![Options::default()],
            simplest: [(Options::default(), Value::ZERO)].into_iter().collect(),
            sums: HashMap::default(),
            comparisons: HashMap::default(),
        }
    }

    /// How many facts are remembered. It is also the work done so far.
    pub fn facts(&self) -> usize {
        self.simplest.len() + self.sums.len() + self.comparisons.len()
    }

    pub fn wins_moving_first(&mut self, side: Color, value: Value) -> bool {
        !self.is_as_good(side, Value::ZERO, value)
    }

    /// The value of the game in which the sides have these moves.
    pub fn of(&mut self, mut options: Options) -> Value {
        for side in Color::BOTH {
            self.drop_dominated(side, &mut options[side as usize]);
        }
        if let Some(&value) = self.simplest.get(&options) {
            return value;
        }

        let game = Value(self.options.len() as u32);
        self.options.push(options.clone());
        let simpler = Color::BOTH.map(|side| self.without_reversible(side, game));
        let value = if simpler == options {
            game
        } else {
            self.of(simpler)
        };
        self.simplest.insert(options, value);
        value
    }

    /// `None` if that would take the [facts](Self::facts) past `limit`.
    pub fn sum(&mut self, one: Value, other: Value, limit: usize) -> Option<Value> {
        let pair = (one.min(other), one.max(other));
        if pair.0 == Value::ZERO {
            return Some(pair.1);
        }
        if let Some(&sum) = self.sums.get(&pair) {
            return Some(sum);
        }
        if self.facts() > limit {
            return None;
        }

        let mut options = Options::default();
        for side in Color::BOTH {
            for (moved, left_alone) in [(one, other), (other, one)] {
                for option in self.options(side, moved).to_vec() {
                    options[side as usize].push(self.sum(option, left_alone, limit)?);
                }
            }
        }
        let sum = self.of(options);
        self.sums.insert(pair, sum);
        Some(sum)
    }

    fn options(&self, side: Color, value: Value) -> &[Value] {
        &self.options[value.0 as usize][side as usize]
    }

    /// Whether `one` is at least as good for `side` as `other`, whatever else is on the board.
    fn is_as_good(&mut self, side: Color, one: Value, other: Value) -> bool {
        if one == other {
            return true;
        }
        if side == Color::Light {
            return self.is_as_good(Color::Dark, other, one);
        }
        if let Some(&known) = self.comparisons.get(&(one, other)) {
            return known;
        }

        let light_can_spoil = (0..self.options(Color::Light, one).len())
            .any(|index| self.is_as_good(side, other, self.options(Color::Light, one)[index]));
        let is_as_good = !light_can_spoil
            && !(0..self.options(Color::Dark, other).len())
                .any(|index| self.is_as_good(side, self.options(Color::Dark, other)[index], one));
        self.comparisons.insert((one, other), is_as_good);
        is_as_good
    }

    /// Drops each move that is no better than another, and sorts the rest.
    fn drop_dominated(&mut self, side: Color, moves: &mut Vec<Value>) {
        moves.sort_unstable();
        moves.dedup();
        let all = moves.clone();
        moves.retain(|&one| {
            !all.iter()
                .any(|&other| other != one && self.is_as_good(side, other, one))
        });
    }

    /// A move is reversible if the opponent has an answer that loses it nothing. What follows that answer replaces it.
    fn without_reversible(&mut self, side: Color, game: Value) -> Vec<Value> {
        let mut moves = Vec::new();
        for option in self.options(side, game).to_vec() {
            let mut answers = self.options(!side, option).to_vec().into_iter();
            match answers.find(|&answer| self.is_as_good(!side, answer, game)) {
                Some(answer) => moves.extend(self.options(side, answer)),
                None => moves.push(option),
            }
        }
        moves
    }
}
