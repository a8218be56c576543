/// Rewrites as a list the `len` raw bytes that follow each of `keys`.
pub fn list_raw_bytes(mut old: &[u8], keys: &[&str], len: usize) -> Vec<u8> {
    let mut new = Vec::new();
    while let [first, others @ ..] = old {
        if let Some(key) = keys.iter().find(|key| old.starts_with(key.as_bytes())) {
            let (set, rest) = old[key.len()..].split_at(len);
            new.extend(format!("{key}{set:?}").bytes());
            old = rest;
        } else {
            new.push(*first);
            old = others;
        }
    }
    new
}
