//! A release of Godot, and the names that it goes by.

pub struct Release {
    number: String,
    status: String,
    /// The .NET editor has templates of its own.
    is_mono: bool,
}

impl Release {
    /// From what `--version` prints, such as `4.6.3.stable.mono.official.abc123`.
    pub fn parse(printed: &str) -> Option<Self> {
        let line = printed
            .lines()
            .find(|line| super::version(line).is_some())?;
        let (number, rest) = line.split_at(line.find(char::is_alphabetic)?);
        let mut words = rest.split('.');
        Some(Self {
            number: number.trim_end_matches('.').to_owned(),
            status: words.next()?.to_owned(),
            is_mono: words.any(|word| word == "mono"),
        })
    }

    /// Its folder among the downloads.
    pub fn tag(&self) -> String {
        format!("{}-{}", self.number, self.status)
    }

    /// Where the editor keeps its templates.
    pub fn template_folder(&self) -> String {
        let mono = if self.is_mono { ".mono" } else { "" };
        format!("{}.{}{mono}", self.number, self.status)
    }

    pub fn template_archive(&self) -> String {
        let mono = if self.is_mono { "_mono" } else { "" };
        format!("Godot_v{}{mono}_export_templates.tpz", self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(printed: &str) -> String {
        let release = Release::parse(printed).unwrap();
        let (folder, tag) = (release.template_folder(), release.tag());
        format!("{folder} {tag}/{}", release.template_archive())
    }

    #[test]
    fn stable_mono_and_pre_releases_have_their_own_names() {
        assert_eq!(
            names("4.6.3.stable.debian4.6.3+ds-2"),
            "4.6.3.stable 4.6.3-stable/Godot_v4.6.3-stable_export_templates.tpz"
        );
        assert_eq!(
            names("4.6.stable.mono.official.abc\r\n"),
            "4.6.stable.mono 4.6-stable/Godot_v4.6-stable_mono_export_templates.tpz"
        );
        assert_eq!(
            names("noise\n4.7.rc1.official.abc"),
            "4.7.rc1 4.7-rc1/Godot_v4.7-rc1_export_templates.tpz"
        );
    }
}
