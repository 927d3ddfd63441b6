# Entries follow links on request, keep their status, and take the type of the path.
# level: detail
# needs: keyword-arguments, with, generator-expressions, bytes, slices, import os, import tempfile, builtin sorted
# exercises: os_scandir_impl
# since: 3.9
import os
import tempfile

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.mkdir("d")
    os.symlink("d", "link")
    os.symlink("nowhere", "broken")
    for entry in sorted(os.scandir(b"./"), key=os.fspath):
        print(entry, entry.path, entry.is_dir(), entry.is_dir(follow_symlinks=False), entry.is_symlink())
        print(entry.stat(follow_symlinks=False) is entry.stat(follow_symlinks=False))
    fd = os.open(".", os.O_RDONLY)
    print(sorted(os.listdir(fd)), sorted(entry.path for entry in os.scandir(fd)))
    os.utime("d", ns=(-1, 1_500_000_000))
    status = os.stat("d")
    print(status[7:9], status.st_atime_ns, status.st_mtime)
