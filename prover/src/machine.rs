//! How much memory this process may have, and has had.

use std::fs;
use std::path::Path;

/// The machine's memory, or the least limit of the cgroups around this process.
pub fn memory() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let installed = Some(installed()).filter(|&bytes| bytes > 0);
    installed.into_iter().chain(cgroup_limit(&groups, Path::new("/sys/fs/cgroup"))).min()
}

#[cfg(unix)]
fn installed() -> u64 {
    // SAFETY: `sysconf` reads a setting of the system, and takes no pointer.
    let setting = |name| unsafe { libc::sysconf(name) }.max(0) as u64;
    setting(libc::_SC_PHYS_PAGES) * setting(libc::_SC_PAGESIZE)
}

#[cfg(not(unix))]
fn installed() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    system.total_memory()
}

/// Batch systems nest their jobs, so each group around this one counts.
fn cgroup_limit(groups: &str, root: &Path) -> Option<u64> {
    let limit_of = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        // Past `memory.high` a process is not killed, but slowed almost to a halt.
        let (folder, files) = match controllers {
            "" => (root.to_owned(), &["memory.max", "memory.high"][..]),
            "memory" => (root.join("memory"), &["memory.limit_in_bytes"][..]),
            _ => return None,
        };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        let paths = groups.flat_map(|group| files.iter().map(move |file| group.join(file)));
        paths
            .filter_map(|path| fs::read_to_string(folder.join(path)).ok()?.trim().parse().ok())
            .min()
    };
    groups.lines().filter_map(limit_of).min()
}

/// The lower of `ulimit -v` and `ulimit -d`, which both count memory that is merely reserved.
pub fn address_space() -> Option<u64> {
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    let soft_limit = |line: &str| {
        let values =
            line.strip_prefix("Max address space").or(line.strip_prefix("Max data size"))?;
        values.split_whitespace().next()?.parse().ok()
    };
    limits.lines().filter_map(soft_limit).min()
}

/// The most resident memory since `reset_peak_memory`, where the system tells.
pub fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

pub fn reset_peak_memory() {
    if cfg!(target_os = "linux") {
        let _ = fs::write("/proc/self/clear_refs", "5");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_limit_of_nested_groups_counts() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("batch/job/step")).unwrap();
        fs::create_dir_all(root.path().join("memory/old")).unwrap();
        fs::write(root.path().join("batch/memory.max"), "9000\n").unwrap();
        fs::write(root.path().join("batch/job/memory.max"), "4000\n").unwrap();
        fs::write(root.path().join("batch/job/step/memory.max"), "max\n").unwrap();
        fs::write(root.path().join("memory/old/memory.limit_in_bytes"), "7000\n").unwrap();
        assert_eq!(cgroup_limit("0::/batch/job/step\n", root.path()), Some(4000));
        assert_eq!(cgroup_limit("3:cpu:/batch\n2:memory:/old\n", root.path()), Some(7000));
        assert_eq!(cgroup_limit("0::/\n", root.path()), None);

        fs::write(root.path().join("batch/memory.high"), "3000\n").unwrap();
        assert_eq!(cgroup_limit("0::/batch/job/step\n", root.path()), Some(3000));
    }
}
