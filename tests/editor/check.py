"""Asks rust-analyzer, as an editor does, for completions and errors inside every macro."""

import json
import pathlib
import re
import signal
import subprocess
import sys
from typing import Any

ROOT: pathlib.Path = pathlib.Path(__file__).resolve().parents[2]
PACKAGE: pathlib.Path = ROOT / "target" / "editor"
SOURCE: pathlib.Path = PACKAGE / "main.rs"
SECONDS: int = 300
PRELUDE: str = (
    "use hex_core::*; board!(Arena = hexagon(1)); const HOME: Hex = Hex::ORIGIN; "
    "const RADIUS: u8 = 1; enum Ground { Floor } fn main() {}\n"
)

# A statement with the cursor at `$`, and a name that must be offered there.
COMPLETIONS: list[tuple[str, str]] = [
    ("table!(Arena, |t| t.$);", "neighbors"),
    ("table!(Arena, |t| t.ne$);", "neighbors"),
    ("table!(Arena, |t| t.hex().$);", "distance"),
    ("table!(Arena, |t| t.hex().distance(Hex::$));", "ORIGIN"),
    ("table!(Arena, |t| -> u8 { let h = t.$; 0 });", "neighbors"),
    ("table!(Arena, |t| if t.$);", "neighbors"),
    ("table!(Arena, |t| 1 + $);", "RADIUS"),
    ("table!(Arena, |a| table!(Arena, |b| a.hex().distance(b.$)));", "neighbors"),
    ("table!(Are$, |t| 0);", "Arena"),
    ("hexes!(Hex::ORIGIN.$);", "ring"),
    ("hexes!(Hex::$);", "ORIGIN"),
    ("hex_set!(Arena, from HOME.$);", "ring"),
    ("hex_set!(Arena, from Hex::ORIGIN.ri$(1));", "ring"),
    ("hex_set!(Arena, HO$);", "HOME"),
    ("wall_set!(Arena, Ground::$);", "Floor"),
    ("hex_map!(Arena, \"\", { '.' => Ground::$ });", "Floor"),
    ("hex_map!(Arena, \"\", { '.' => Ground::$, '#' => Ground::Floor });", "Floor"),
    ("hex_map!(Arena, grid(Ground::$, u8));", "Floor"),
    ("hex_map!(Arena, { _ => Ground::$ });", "Floor"),
    ("table!(from HexDirection::ALL, |d| d.$);", "opposite"),
    ("pattern!(Ground::$);", "Floor"),
    ("route!(flat N * u8::$);", "MAX"),
    ("hex!(i16::$, 0);", "MAX"),
    ("hex!(q = i16::$, r = 0);", "MAX"),
    ("vector!(0, RAD$);", "RADIUS"),
    ("vector!(0, rad$);", "RADIUS"),
    ("hexes!(ho$);", "HOME"),
    ("hexes!(he$);", "Hex"),
    ("hex_set!(Arena, ho$);", "HOME"),
    ("tile!(Arena, ho$);", "HOME"),
    ("tile!(Arena, column = rad$, row = 0);", "RADIUS"),
    ("pattern!(ho$);", "HOME"),
    ("route!(E * rad$);", "RADIUS"),
    ("tile!(Arena, Hex::$);", "ORIGIN"),
    ("dir!(u8::$);", "MIN"),
    ("route!(E * u8::$);", "MAX"),
    ("board!(Other = hexagon(HOME.$));", "q"),
]

# A statement, and a part of its only error; `None` if it is right.
ERRORS: list[tuple[str, str | None]] = [
    ("let _ = hex!(1, 1, 1);", "the sum is 3"),
    ("hex!(1, 1, 1);", "the sum is 3"),
    ("let _ = hex!(1, 1, 1).distance(HOME);", "the sum is 3"),
    ("match HOME { hex!(1, 1, 1) => {} _ => {} }", "the sum is 3"),
    ("let _: HexVector = vector!(1);", "found 1"),
    ("let _ = dir!(N);", "there is no north"),
    ("let _ = dir!(flat E);", "there is no east"),
    ("let _ = route!(E * -1);", "the count is -1"),
    ("let _ = tile!(Arena, 1);", "found 1"),
    ("let _ = tile!(Arena, column = 1, r = 0);", "mix with no other"),
    ("let _ = hexes!();", "an argument is missing"),
    ("let _ = table!(Arena, 0);", "expected a closure"),
    ("let _ = hex_set!(Arena, 5);", "expected a picture"),
    ("let _ = hex_map!(Arena, \"\", {});", "the legend lists no symbol"),
    ("let _ = wall_set!(Arena);", "an argument is missing"),
    ("let _ = pattern!(5);", "expected a drawing"),
    ("let _ = hex_map!(Arena, {});", "the map lists no tile"),
    ("let _ = (pattern!(\"# #\"), table!(from HexDirection::ALL, |d| d.index()), hex_map!(Arena, { _ => 0 }));", None),
    ("board!(Other = circle(1));", "is no shape"),
    ("let _ = (hex!(1, 0), vector!(RADIUS, 0), dir!(E), route!(E * RADIUS), tile!(Arena, 0, 0));", None),
    ("let _ = (table!(Arena, |t| t.index()), hexes!(HOME.ring(1)));", None),
    ("let _ = (hex_set!(Arena, from Hex::ORIGIN.ring(1)), hex_map!(Arena, \"\", { '.' => 100 * 2 }));", None),
    ("match dir!(E) { dir!(E) | dir!(W) => {} _ => {} }", None),
]


class Server:
    def __init__(self) -> None:
        self.process = subprocess.Popen(["rust-analyzer"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.requests = 0

    def send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> dict[str, Any]:
        header = self.process.stdout.readline()
        if not header:
            sys.exit("rust-analyzer stopped")
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(int(header.split(b":")[1])))

    def ask(self, method: str, **params: Any) -> Any:
        self.requests += 1
        self.send(id=self.requests, method=method, params=params)
        while (reply := self.receive()).get("id") != self.requests or "method" in reply:
            pass
        if reply.get("error", {}).get("code") in (-32801, -32802):  # Still loading: ask again.
            return self.ask(method, **params)
        return reply["result"]


def main() -> None:
    signal.alarm(SECONDS)
    statements = [statement for statement, _ in COMPLETIONS + ERRORS]
    lines = [f"fn case{number}() {{ {statement} }}\n" for number, statement in enumerate(statements)]
    PACKAGE.mkdir(parents=True, exist_ok=True)
    SOURCE.write_text(PRELUDE + "".join(lines).replace("$", ""))
    (PACKAGE / "Cargo.lock").write_bytes((ROOT / "Cargo.lock").read_bytes())
    (PACKAGE / "Cargo.toml").write_text(
        "[package]\nname = 'editor'\nedition = '2024'\n[workspace]\n"
        "[[bin]]\nname = 'editor'\npath = 'main.rs'\n[dependencies]\nhex-core.path = '../../hex-core'\n"
    )

    server = Server()
    server.ask(
        "initialize",
        rootUri=PACKAGE.as_uri(),
        capabilities={"experimental": {"serverStatusNotification": True}},
        initializationOptions={
            "checkOnSave": False,
            "cachePriming": {"enable": False},
            "diagnostics": {"experimental": {"enable": True}},
        },
    )
    server.send(method="initialized", params={})
    while not server.receive().get("params", {}).get("quiescent"):
        pass

    document = {"uri": SOURCE.as_uri()}
    failures = []
    for number, (statement, name) in enumerate(COMPLETIONS):
        position = {"line": number + 1, "character": lines[number].index("$")}
        answer = server.ask("textDocument/completion", textDocument=document, position=position)
        offered = [re.match(r"\w*", item["label"])[0] for item in (answer or {}).get("items", [])]
        if name not in offered:
            failures.append(f"{statement} does not offer `{name}`")
    reported = server.ask("textDocument/diagnostic", textDocument=document)["items"]
    for line, (statement, part) in enumerate(ERRORS, len(COMPLETIONS) + 1):
        errors = [
            item["message"] for item in reported if item["severity"] == 1 and item["range"]["start"]["line"] == line
        ]
        if len(errors) != bool(part) or any(part not in error for error in errors):
            failures.append(f"{statement} gives {errors}")
    server.process.terminate()
    server.process.wait()
    if failures:
        sys.exit("\n".join(failures))
    print(f"rust-analyzer is right in all {len(statements)} cases.")


main()
