use hex_core::hex;

macro_rules! east {
    ($q:expr) => {
        hex!($q, 0)
    };
}

fn main() {
    let _ = east!(-40000);
}
