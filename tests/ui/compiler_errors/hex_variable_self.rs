// error: call `Hex::new(q, r)`
struct Bot {
    q: i16,
}

impl Bot {
    fn position(&self) -> hex_core::Hex {
        hex_core::hex!(self.q, 0)
    }
}

fn main() {}
