fn main() {
    // The room of its search would fill the 16 KiB that the other programs have.
    println!("cargo::rustc-link-arg-bin=moves=--defsym=_stack_start=0x20006000");
    // So would D* Lite, and the repair on ten times the tiles.
    println!("cargo::rustc-link-arg-bin=repair=--defsym=_stack_start=0x20040000");
    // So would a board of 64 by 64, and searches that are not optimized.
    println!("cargo::rustc-link-arg-bin=near=--defsym=_stack_start=0x20018000");
    println!("cargo::rustc-link-arg-bin=stacks=--defsym=_stack_start=0x20018000");
}
