#[derive(serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct OldDigits(Vec<u8>);

impl TryFrom<String> for OldDigits {
    type Error = json5::Error;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        let bytes: serde_bytes::ByteBuf = json5::from_str(&format!("{digits:?}"))?;
        Ok(Self(bytes.into_vec()))
    }
}
