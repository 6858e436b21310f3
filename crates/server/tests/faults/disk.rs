//! A small disk that can really be filled.

use std::{
    fs::{self, File},
    io::Write,
    process::Command,
};

use tempfile::TempDir;

pub struct SmallDisk(TempDir);

impl SmallDisk {
    /// None without the right to mount, which takes root on Linux.
    pub fn mount() -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let mount = Command::new("mount").args(["-t", "tmpfs", "-o", "size=256m", "tmpfs"]).arg(folder.path()).output();
        mount.is_ok_and(|mount| mount.status.success()).then(|| Self(folder))
    }

    pub fn database_url(&self) -> String {
        format!("sqlite://{}", self.0.path().join("meldroom.db").display())
    }

    pub fn fill(&self) {
        let mut ballast = File::options().create(true).append(true).open(self.0.path().join("ballast")).unwrap();
        while ballast.write_all(&[1; 64 * 1024]).is_ok() {}
    }

    pub fn free(&self) {
        fs::remove_file(self.0.path().join("ballast")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        Command::new("umount").arg("--lazy").arg(self.0.path()).status().ok();
    }
}
