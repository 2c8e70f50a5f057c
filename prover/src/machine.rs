//! How much memory this process may have, and has had.

use std::fs;
use std::path::Path;
use sysinfo::{MemoryRefreshKind, System};

/// The machine's memory, or the least limit of the cgroups around this process.
pub fn memory() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let installed = Some(system.total_memory()).filter(|&bytes| bytes > 0);
    installed.into_iter().chain(cgroup_limit(&groups, Path::new("/sys/fs/cgroup"))).min()
}

/// Batch systems nest their jobs, and `sysinfo` reads the outermost group alone.
fn cgroup_limit(groups: &str, root: &Path) -> Option<u64> {
    let limit_of = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (folder, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            "memory" => (root.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |group: &Path| {
            fs::read_to_string(folder.join(group).join(file)).ok()?.trim().parse().ok()
        };
        Path::new(group.trim_start_matches('/')).ancestors().filter_map(read).min()
    };
    groups.lines().filter_map(limit_of).min()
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
    }
}
