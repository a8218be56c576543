// error: begin the text with a line break
const STACK: &str = "#\r\n\r\n#";

fn main() {
    let _ = hex_core::pattern!(flat STACK);
}
