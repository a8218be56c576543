//! A user's crate. All share one target folder, so the library is compiled once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub struct Package {
    folder: PathBuf,
    has_little_memory: bool,
}

impl Package {
    pub fn new(name: &str, features: &str) -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled").join(name);
        let package = Self { folder, has_little_memory: false };
        _ = fs::remove_dir_all(&package.folder);
        let library = workspace.join("hex-core");
        package.write(
            "Cargo.toml",
            format!(
                "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n[dependencies]\n\
                 hex-core = {{ path = '{}', features = [{features}] }}\n",
                library.display()
            ),
        );
        package.write("Cargo.lock", fs::read(workspace.join("Cargo.lock")).unwrap());
        package
    }

    /// On Linux, a compiler that asks for over 500 MB for this crate fails.
    pub fn with_little_memory(self) -> Self {
        self.write("src/main.rs", "fn main() {}");
        self.run();
        Self { has_little_memory: cfg!(target_os = "linux"), ..self }
    }

    pub fn add_to_manifest(&self, lines: &str) {
        self.write(
            "Cargo.toml",
            fs::read_to_string(self.folder.join("Cargo.toml")).unwrap() + lines,
        );
    }

    pub fn depend_on(&self, dependency: &str) {
        self.add_to_manifest(dependency);
        assert!(
            Command::new(env!("CARGO"))
                .arg("fetch")
                .current_dir(&self.folder)
                .output()
                .unwrap()
                .status
                .success()
        );
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// What the program prints. It must build without a warning.
    pub fn run(&self) -> String {
        let Output { status, stdout, stderr } = self.cargo(&["run", "-q"]);
        assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    #[cfg(target_os = "linux")]
    pub fn build_errors(&self) -> String {
        String::from_utf8(self.cargo(&["build", "-q"]).stderr).unwrap()
    }

    /// The page that rustdoc writes for the struct `name`. It must raise no warning.
    pub fn documentation(&self, name: &str) -> String {
        let Output { status, stderr, .. } = self.cargo(&["doc", "-q", "--no-deps"]);
        assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
        let pages = self.folder.join("../target/doc").join(self.folder.file_name().unwrap());
        fs::read_to_string(pages.join(format!("struct.{name}.html"))).unwrap()
    }

    /// Asserts that `cargo check` reports one error, and no warning.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        let output =
            String::from_utf8(self.cargo(&["check", "--message-format=json"]).stdout).unwrap();
        let messages: Vec<_> = output
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].take())
            .filter(|message| message["level"] == "error" || message["level"] == "warning")
            .map(|message| {
                format!("{} {}", message["message"].as_str().unwrap(), message["spans"][0]["label"])
            })
            .collect();
        assert!(matches!(&messages[..], [only] if only.contains(cause)), "{cause}: {messages:#?}");
    }

    fn cargo(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(if self.has_little_memory { "sh" } else { env!("CARGO") });
        if self.has_little_memory {
            command.args(["-c", r#"ulimit -d 500000 && exec "$0" "$@""#, env!("CARGO")]);
        }
        command
            .args(arguments)
            .args(["--offline", "--target-dir", "../target"])
            .current_dir(&self.folder)
            .output()
            .unwrap()
    }
}
