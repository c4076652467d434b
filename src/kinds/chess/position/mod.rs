//! A position as an author typed it, and the checks that make a board of it.

mod fen;
mod twin;
mod typed;

use cozy_chess::{
    Board, BoardBuilder, BoardBuilderError, CastleRights, Color, File, Piece, Rank, Square,
};

pub use twin::Change;

use crate::engines::chess::legal_moves;
use crate::engines::random::mixed_text;

pub type Squares = [Option<(Piece, Color)>; Square::NUM];

/// The letter of each right to castle in a FEN, with its owner and the rook's file.
const CASTLINGS: [(char, Color, File); 4] = [
    ('K', Color::White, File::H),
    ('Q', Color::White, File::A),
    ('k', Color::Black, File::H),
    ('q', Color::Black, File::A),
];

/// What is wrong with a position, and the fix.
#[derive(Debug)]
pub struct Flaw(pub String, pub String);

fn flaw<T>(message: impl Into<String>, fix: impl Into<String>) -> Result<T, Flaw> {
    Err(Flaw(message.into(), fix.into()))
}

#[derive(Clone)]
pub struct Setup {
    pub squares: Squares,
    pub mover: Option<Color>,
    /// The letters of `CASTLINGS`. A bare diagram does not say.
    castling: Option<String>,
    /// The square that a pawn has just passed over.
    passed: Option<Square>,
}

#[derive(Clone)]
pub struct Position {
    pub board: Board,
    /// Whether it allows castling only because a king and a rook stand at home.
    pub assumes_castling: bool,
}

pub fn name_of(colour: Color) -> &'static str {
    ["White", "Black"][colour as usize]
}

pub fn squares_of(board: &Board) -> Squares {
    BoardBuilder::from_board(board).board
}

/// The same for a position and for its copy with the colours changed.
pub fn fingerprint(board: &Board) -> u64 {
    mixed_text(&format!("{:?}", squares_of(&with_white_to_move(board))))
}

pub fn with_white_to_move(board: &Board) -> Board {
    if board.side_to_move() == Color::White {
        return board.clone();
    }
    let mut builder = BoardBuilder::from_board(board);
    let mirrored = |at: Square| {
        board.piece_on(at.flip_rank()).zip(board.color_on(at.flip_rank()).map(|it| !it))
    };
    builder.board = Square::ALL.map(mirrored);
    builder.castle_rights.reverse();
    builder.en_passant = builder.en_passant.map(Square::flip_rank);
    builder.side_to_move = Color::White;
    builder.build().expect("a position is as valid as its reflection")
}

fn is_at_home(squares: &Squares, colour: Color, rook: File) -> bool {
    let stands = |file, piece| {
        squares[Square::new(file, Rank::First.relative_to(colour)) as usize]
            == Some((piece, colour))
    };
    stands(File::E, Piece::King) && stands(rook, Piece::Rook)
}

impl Setup {
    fn bare(squares: Squares) -> Self {
        Self { squares, mover: None, castling: None, passed: None }
    }

    pub fn position(&self, mover: Color) -> Result<Position, Flaw> {
        self.check_pieces()?;
        let mut builder = BoardBuilder::empty();
        (builder.board, builder.side_to_move, builder.en_passant) =
            (self.squares, mover, self.passed);
        let mut assumes_castling = false;
        for (letter, colour, file) in CASTLINGS {
            let is_possible = is_at_home(&self.squares, colour, file);
            let is_allowed = self.castling.as_ref().map_or(is_possible, |it| it.contains(letter));
            if is_allowed && !is_possible {
                let message = format!(
                    "`{letter}` lets {} castle, but the king and the rook are not both at home",
                    name_of(colour)
                );
                return flaw(message, "remove that letter; if none is left, write `-`");
            }
            assumes_castling |= is_allowed && self.castling.is_none();
            let CastleRights { short, long } = builder.castle_rights_mut(colour);
            *(if file == File::H { short } else { long }) = is_allowed.then_some(file);
        }
        let (own, other) = (name_of(mover), name_of(!mover));
        let board = match builder.build() {
            Ok(board) => board,
            Err(BoardBuilderError::InvalidEnPassant) => {
                let message =
                    format!("{other} cannot just have moved a pawn over the en passant square");
                return flaw(message, "name the square that the pawn passed, or write `-`");
            }
            Err(_) => {
                let message = format!("{other} is in check, but it is {own}'s move");
                return flaw(message, "move a piece, or give the move to the other side");
            }
        };
        if board.checkers().len() > 2 {
            return flaw(
                format!("{own} is in check from three or more pieces"),
                "move one of them",
            );
        }
        if legal_moves(&board).is_empty() {
            let message = format!("{own} is to move, but is already mated or stalemated");
            return flaw(message, "move a piece, or give the move to the other side");
        }
        Ok(Position { board, assumes_castling })
    }

    fn check_pieces(&self) -> Result<(), Flaw> {
        let holding = |is_wanted: &dyn Fn(Piece, Color) -> bool| -> Vec<Square> {
            let holds =
                |at: &Square| self.squares[*at as usize].is_some_and(|it| is_wanted(it.0, it.1));
            Square::ALL.into_iter().filter(holds).collect()
        };
        for colour in Color::ALL {
            let count = |sort| holding(&|piece, it| (piece, it) == (sort, colour)).len();
            let (name, all) = (name_of(colour), holding(&|_, it| it == colour).len());
            match (count(Piece::King), count(Piece::Pawn)) {
                (0, _) => return flaw(format!("{name} has no king"), "give each side one"),
                (kings @ 2.., _) => {
                    return flaw(format!("{name} has {kings} kings"), "give each side one");
                }
                (_, pawns @ 9..) => {
                    return flaw(format!("{name} has {pawns} pawns"), "use at most 8");
                }
                _ if all > 16 => return flaw(format!("{name} has {all} pieces"), "use at most 16"),
                _ => {}
            }
        }
        let pawns = holding(&|piece, _| piece == Piece::Pawn);
        if let Some(at) = pawns.iter().find(|at| matches!(at.rank(), Rank::First | Rank::Eighth)) {
            return flaw(format!("a pawn stands on {at}"), "put pawns only on ranks 2 to 7");
        }
        let kings = holding(&|piece, _| piece == Piece::King);
        if cozy_chess::get_king_moves(kings[0]).has(kings[1]) {
            return flaw("the kings stand next to each other", "move one of them");
        }
        Ok(())
    }
}

impl Position {
    /// The four fields of its FEN that matter.
    pub fn fen(&self) -> String {
        self.board.to_string().split(' ').take(4).collect::<Vec<_>>().join(" ")
    }

    /// Each castling that the diagram suggests but that is not allowed, by its owner and its rook.
    pub fn forbidden_castlings(&self) -> Vec<(Color, File)> {
        let squares = squares_of(&self.board);
        let is_forbidden = |&(colour, file): &(Color, File)| {
            let rights = self.board.castle_rights(colour);
            is_at_home(&squares, colour, file) && ![rights.short, rights.long].contains(&Some(file))
        };
        CASTLINGS.into_iter().map(|(_, colour, file)| (colour, file)).filter(is_forbidden).collect()
    }

    /// The square of a pawn that can be taken en passant.
    pub fn exposed_pawn(&self) -> Option<Square> {
        let (board, file) = (&self.board, self.board.en_passant()?);
        let square = |rank: Rank| Square::new(file, rank.relative_to(board.side_to_move()));
        let mut moves = legal_moves(board).into_iter();
        moves
            .any(|it| it.to == square(Rank::Sixth) && board.piece_on(it.from) == Some(Piece::Pawn))
            .then(|| square(Rank::Fifth))
    }
}
