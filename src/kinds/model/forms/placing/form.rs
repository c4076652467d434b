//! A placing as unknowns, in words and as a picture.

use super::placement::Placement;
use crate::diagram::{Mark, Role};
use crate::engines::bits::Bits;
use crate::input::{Field, find_name};
use crate::kinds::model::forms::form::{Form, Picture, Search, Symmetry, Unknowns};
use crate::kinds::model::forms::measure::{list, measure};
use crate::text::{self, Words, fixed_words};

fixed_words! {
    placing_exchange = "exchanging two sorts of piece";
    placing_stand = "Put the {pieces} on {squares}.";
    placing_shown = "It has the {pieces} on {squares}.";
    placing_barred = "No piece may stand on {squares}.";
}

impl Placement {
    /// `board`, the count of each sort, `unguarded`, `attacked` and `longest_row`.
    pub(super) fn assignment(&self, squares: &[Bits]) -> Vec<i64> {
        let mut board = vec![0; self.ground.len()];
        for (own, number) in squares.iter().zip(1..) {
            own.iter().for_each(|square| board[square] = number);
        }
        let all = squares.iter().fold(Bits::default(), |all, &it| all | it);
        let attacked = self.attacked(squares);
        let rows = self.straight_lines.iter().map(|&line| (line & all).len());
        let measures = [
            (self.ground.all() - all - attacked).len(),
            (all & attacked).len(),
            rows.fold(all.len().min(2), usize::max),
        ];
        board.extend(squares.iter().map(|it| it.len()).chain(measures).map(|it| it as i64));
        board
    }

    fn squares(&self, assignment: &[i64]) -> Vec<Bits> {
        let holding =
            |number| (0..self.ground.len()).filter(|&it| assignment[it] == number).collect();
        (1..=self.pieces.len() as i64).map(holding).collect()
    }

    /// The pairs of sorts that follow the same rules.
    fn twins(&self) -> Vec<(usize, usize)> {
        let teams = &self.task.teams;
        let pairs = (0..teams.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs
            .filter(|&(a, b)| teams[a].reach == teams[b].reach && teams[a].count == teams[b].count)
            .collect()
    }

    fn sentences(&self, word: text::Word, squares: &[Bits], words: &Words) -> Vec<String> {
        let sorts = self.pieces.iter().zip(squares).filter(|(_, own)| !own.is_empty());
        let sentence = |(pieces, &own): (&super::placement::Pieces, _)| {
            let squares = words.list(&self.ground.names(own), text::word::and);
            let name = text::noun_for(&pieces.name.replace('_', " "), own.len() == 1);
            words.say(word.with("pieces", name).with("squares", squares))
        };
        sorts.map(sentence).collect()
    }

    fn row_mark(&self, row: Bits) -> Mark {
        let mut places: Vec<_> = row.iter().map(|square| self.ground.at(square)).collect();
        places.sort_by(|a, b| (a.x + a.y * 1e-3).total_cmp(&(b.x + b.y * 1e-3)));
        Mark::line(Role::Bold, places)
    }
}

impl Form for Placement {
    fn unknowns(&self) -> Vec<Unknowns> {
        let squares = self.ground.len();
        let counts = self.pieces.iter().zip(&self.task.teams);
        let counts = counts.map(|(pieces, team)| measure(&pieces.name, &team.count));
        let measures =
            ["unguarded", "attacked", "longest_row"].map(|it| measure(it, &(0..=squares)));
        [list("board", squares, self.pieces.len())]
            .into_iter()
            .chain(counts)
            .chain(measures)
            .collect()
    }

    fn values(&self) -> Vec<(String, String)> {
        self.ground.values()
    }

    fn check(&self, assignment: &[i64]) -> Result<(), String> {
        let squares = self.squares(assignment);
        self.check_squares(&squares)?;
        let is_measured = self.assignment(&squares) == assignment;
        is_measured.then_some(()).ok_or_else(|| "the numbers do not match the board".into())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let exchange = |_| Symmetry { name: "exchange", word: word::placing_exchange };
        self.ground.symmetries().into_iter().chain(self.twins().into_iter().map(exchange)).collect()
    }

    fn image(&self, symmetry: usize, assignment: &[i64]) -> Vec<i64> {
        let mut squares = self.squares(assignment);
        if let Some(turn) = self.ground.turns.get(symmetry) {
            squares.iter_mut().for_each(|own| *own = turn.of(*own));
        } else {
            let (a, b) = self.twins()[symmetry - self.ground.turns.len()];
            squares.swap(a, b);
        }
        self.assignment(&squares)
    }

    fn search(&self) -> Option<&dyn Search> {
        Some(self)
    }

    fn read_answer(&self, field: Field) -> Option<Result<Vec<i64>, String>> {
        let names: Vec<&str> = self.pieces.iter().map(|it| it.name.as_str()).collect();
        let mut squares = vec![Bits::default(); names.len()];
        let (mut sort, mut taken, mut twice) =
            ((names.len() == 1).then_some(0), Bits::default(), None);
        field.each_word(|word| {
            let word = word.trim_end_matches([':', ';']);
            if let Some(named) = find_name(&names, word) {
                sort = Some(named);
                return Some(());
            }
            let square = self.ground.point(field, word)?;
            let Some(sort) = sort else {
                let fix =
                    format!("name each sort before its squares, as in \"{}: {word}\"", names[0]);
                return field.fail_at(word, "which piece stands here?", fix);
            };
            twice = twice.or(taken.has(square).then_some(word));
            taken.insert(square);
            squares[sort].insert(square);
            Some(())
        })?;
        Some(match twice {
            Some(square) => Err(format!("two pieces stand on {square}")),
            None => self.check_squares(&squares).map(|()| self.assignment(&squares)),
        })
    }

    fn write_answer(&self, solution: &[i64]) -> String {
        let sorts = self.pieces.iter().zip(self.squares(solution)).map(|(pieces, own)| {
            let squares = self.ground.names(own).join(" ");
            if self.pieces.len() == 1 { squares } else { format!("{}: {squares}", pieces.name) }
        });
        sorts.collect::<Vec<_>>().join("; ")
    }

    fn in_words(&self, solution: &[i64], words: &Words) -> String {
        self.sentences(word::placing_stand, &self.squares(solution), words).join(" ")
    }

    fn picture(&self, solution: Option<&[i64]>, words: &Words) -> Option<Picture> {
        let given = || self.task.teams.iter().map(|team| team.given).collect();
        let squares: Vec<Bits> = solution.map_or_else(given, |it| self.squares(it));
        let (mut scene, barred) = (self.ground.scene(), self.ground.all() - self.task.open);
        let crosses =
            barred.iter().flat_map(|it| Mark::cross(Role::Guide, self.ground.at(it), 0.3));
        scene.backdrop.extend(crosses);
        let rows =
            squares.iter().filter(|_| solution.is_some()).flat_map(|&own| self.rows_made(own));
        scene.marks.extend(rows.map(|row| self.row_mark(row)));
        for (pieces, own) in self.pieces.iter().zip(&squares) {
            scene.marks.extend(own.iter().flat_map(|it| pieces.look.marks(self.ground.at(it))));
        }
        let mut sentences = vec![self.ground.description(words)];
        sentences.extend(self.sentences(word::placing_shown, &squares, words));
        if !barred.is_empty() {
            let barred = words.list(&self.ground.names(barred), text::word::or);
            sentences.push(words.say(word::placing_barred.with("squares", barred)));
        }
        Some(Picture { scene, description: sentences.join(" ") })
    }
}
