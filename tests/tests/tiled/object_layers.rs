//! `objects`, in a user's crate.

use crate::editor::{CAVE, CAVE_TILES, layer};
use crate::package::Package;

/// The cave, whose cells are 14 by 12 with a side of 6, with more layers.
fn package(name: &str, layers: &str) -> Package {
    let package = Package::new(name, "'tiled'");
    package.write("cave.tmx", CAVE.replace("</map>", &format!("{layers}</map>")));
    package.write("cave.tsx", CAVE_TILES);
    package
}

#[test]
fn a_layer_gives_the_tiles_under_its_objects() {
    let layers = "<objectgroup name='Coins' visible='0'>
          <object x='10.9' y='10.9'><point/></object> <object name='gold' x='10.9' y='10.9'/>
          <object x='42' width='14' height='12'/> <object x='-40' y='6'/> <object x='1e7' y='1e7'/>
          <object template='coin.tx' x='28' y='18'/>
        </objectgroup>
        <group name='Cellar' offsetx='14'>
          <objectgroup name='Coins'><object x='7' y='6'/></objectgroup> <objectgroup name='Keys'/>
          <objectgroup name='Traps'><object x='7' y='6'/><object template='lost.tx'/></objectgroup>
        </group>
        <objectgroup name='Twin'/><objectgroup name='Twin'/>";
    let package = package("object_layers", &(layer("Keys", "csv", &"1,".repeat(12)) + layers));
    package.write("coin.tx", "<template><object width='14' height='12'/></template>");
    let ask = |name: &str| {
        let program = r#"hex_core::tiled!(Cave = "cave.tmx");
            const FOUND: Option<hex_core::HexSet<Cave>> = Cave::objects(NAME);
            const _: () = assert!(Cave::object("gold").unwrap().index() == 4);
            fn main() {
                for found in [FOUND].into_iter().chain(["Cellar/Coins", "Keys", "Ground", "coins"].map(Cave::objects)) {
                    let cell = |tile: hex_core::Tile<Cave>| tile.hex().to_offset(Cave::OFFSET);
                    print!("{:?} ", found.map(|tiles| Vec::from_iter(tiles.iter().map(cell))));
                }
            }"#;
        package.write("src/main.rs", program.replace("NAME", &format!("{name:?}")));
    };
    ask("Coins");
    assert_eq!(package.run(), "Some([(3, 0), (0, 1), (2, 2)]) Some([(1, 0)]) Some([]) None None ");
    ask("Twin");
    package.assert_refused(r#"2 layers are named "Twin": rename"#);
    ask("Traps");
    package.assert_refused(
        r#"an object of the layer "Traps" needs the template "lost.tx": there is no"#,
    );
}

/// The panic handler calls a function that does not exist.
#[test]
#[cfg(target_os = "linux")]
fn names_that_are_known_only_at_run_time_link_no_panic() {
    let package = package("no_panic", "");
    package.add_to_manifest(
        "[profile.dev]\npanic = 'abort'\nlto = true\n\
         [profile.dev.package]\nhex-core = { opt-level = 's', debug-assertions = false }\n\
         no_panic = { opt-level = 's', debug-assertions = false }\n",
    );
    package.write(
        "src/main.rs",
        r#"#![no_std]
        #![no_main]
        use core::hint::black_box;
        hex_core::tiled!(Cave = "cave.tmx");
        #[link(name = "c")]
        unsafe extern "C" { safe fn a_panic_was_linked() -> !; }
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { a_panic_was_linked() }
        #[unsafe(no_mangle)]
        extern "C" fn main() -> i32 {
            let (marks, exit) = (Cave::objects(black_box("Marks")), Cave::object(black_box("exit")));
            let is_marked = marks.zip(exit).is_some_and(|(marks, exit)| marks.contains(exit));
            i32::from(!is_marked || black_box(Cave::layer(black_box("Ground"))).is_none())
        }"#,
    );
    package.run();
    package.write("cave.tmx", CAVE.replace("</map>", "<objectgroup name='Marks'/></map>"));
    assert!(package.build_errors().contains("a_panic_was_linked"));
}
