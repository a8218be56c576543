//! Every constant, field and variant. A pattern with no `..` or `_` pins that there are no more.

use hex_core::*;

const fn is<T: Copy>(_: T) {}

const fn constants<B: Board, C: Copy>() {
    is::<usize>(B::LEN);
    is::<[HexVector; 6]>(HEX_DIRECTIONS);
    is::<Hex>(Hex::ORIGIN);
    is::<[HexDirection; 6]>(HexDirection::ALL);
    is::<usize>(HexSet::<B>::BYTES);
    is::<HexSet<B>>(HexSet::<B>::EMPTY);
    is::<HexSet<B>>(HexSet::<B>::ALL);
    is::<HexVector>(HexVector::ZERO);
    is::<u32>(Layout::MAX_PITCH);
    is::<TileStyle<C>>(TileStyle::<C>::CLEAR);
    is::<WallSet<B>>(WallSet::<B>::EMPTY);
    is::<WallSet<B>>(WallSet::<B>::ALL);
}

const fn a_wrapping_board_is_a_board<B: WrappingBoard>() {
    constants::<B, u8>();
}

const _: () = assert!(size_of::<Hex>() == 4 && size_of::<HexVector>() == 4);
const _: () = assert!(size_of::<HexDirection>() == 1 && HexDirection::SE as u8 == 5);

fn action(value: Action) {
    match value {
        Action::Step => {}
        Action::TurnLeft => {}
        Action::TurnRight => {}
    }
}

fn bytes_error(value: BytesError) {
    match value {
        BytesError::Length { expected, found } => is::<(usize, usize)>((expected, found)),
        BytesError::PastLastTile => {}
        _ => {}
    }
}

fn coordinate_error(value: CoordinateError) {
    match value {
        CoordinateError::CubeSum { sum } => is::<i64>(sum),
        CoordinateError::OutOfRange { axis, value } => is::<(char, i64)>((axis, value)),
        CoordinateError::BetweenTiles { column, row } => is::<(i32, i32)>((column, row)),
        CoordinateError::NotFinite => {}
        _ => {}
    }
}

fn doubled(value: Doubled) {
    match value {
        Doubled::Width => {}
        Doubled::Height => {}
    }
}

fn hex(Hex { q, r }: Hex) -> (i16, i16) {
    (q, r)
}

fn hex_direction(value: HexDirection) {
    match value {
        HexDirection::E => {}
        HexDirection::NE => {}
        HexDirection::NW => {}
        HexDirection::W => {}
        HexDirection::SW => {}
        HexDirection::SE => {}
    }
}

fn hex_vector(HexVector { q, r }: HexVector) -> (i16, i16) {
    (q, r)
}

fn motion_costs(MotionCosts { step, turn }: MotionCosts) -> (u16, u16) {
    (step, turn)
}

fn nearest<B: Board>(
    Nearest { tile, steps, first_step, .. }: Nearest<B>,
) -> (Tile<B>, u32, Option<HexDirection>) {
    (tile, steps, first_step)
}

fn obstacle(value: Obstacle) {
    match value {
        Obstacle::Rim => {}
        Obstacle::BlockedTile => {}
        Obstacle::Wall => {}
        _ => {}
    }
}

fn offset(value: Offset) {
    match value {
        Offset::OddR => {}
        Offset::EvenR => {}
        Offset::OddQ => {}
        Offset::EvenQ => {}
    }
}

fn parse_direction_error(value: ParseDirectionError) {
    match value {
        ParseDirectionError::Empty => {}
        ParseDirectionError::North => {}
        ParseDirectionError::South => {}
        ParseDirectionError::Unknown => {}
        _ => {}
    }
}

fn parse_hex_error(value: ParseHexError) {
    match value {
        ParseHexError::Empty => {}
        ParseHexError::ExpectedNumber { offset } => is::<usize>(offset),
        ParseHexError::NumberTooLarge { offset } => is::<usize>(offset),
        ParseHexError::Unclosed { bracket } => is::<char>(bracket),
        ParseHexError::UnexpectedText { offset } => is::<usize>(offset),
        ParseHexError::ValueCount => {}
        ParseHexError::AxisNames => {}
        ParseHexError::Coordinates(value) => is::<CoordinateError>(value),
        _ => {}
    }
}

fn picture_error_kind(value: PictureErrorKind) {
    match value {
        PictureErrorKind::UnknownSymbol(value) => is::<char>(value),
        PictureErrorKind::RowLength { expected, found } => is::<(u32, u32)>((expected, found)),
        PictureErrorKind::RowCount { expected, found } => is::<(u32, u32)>((expected, found)),
        PictureErrorKind::EmptyLegend => {}
        PictureErrorKind::DuplicateSymbol(value) => is::<char>(value),
        PictureErrorKind::BlankSymbol(value) => is::<char>(value),
        PictureErrorKind::NoSymbol(value) => is::<Hex>(value),
        _ => {}
    }
}

fn pitch_error(PitchError { pitch, .. }: PitchError) -> u32 {
    pitch
}

fn point(Point { x, y }: Point) -> (i32, i32) {
    (x, y)
}

fn pose(Pose { position, facing }: Pose) -> (Hex, HexDirection) {
    (position, facing)
}

fn route_error(
    RouteError { index, from, direction, obstacle, .. }: RouteError,
) -> (usize, Hex, HexDirection, Obstacle) {
    (index, from, direction, obstacle)
}

fn tile_style<C>(TileStyle { fill, outline, .. }: TileStyle<C>) -> (Option<C>, Option<C>) {
    (fill, outline)
}
