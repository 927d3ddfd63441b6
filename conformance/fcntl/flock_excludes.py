# An exclusive lock keeps out another opening of the same file.
# level: language
# needs: exceptions, with, import fcntl, import tempfile, builtin BlockingIOError, builtin open
# exercises: fcntl_flock_impl
# since: 3.9
import fcntl, tempfile
with tempfile.NamedTemporaryFile() as first, open(first.name) as second:
    fcntl.flock(first, fcntl.LOCK_EX)
    try:
        fcntl.flock(second, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        print("BlockingIOError")
    fcntl.flock(first, fcntl.LOCK_UN)
    fcntl.flock(second, fcntl.LOCK_SH | fcntl.LOCK_NB)
    print("locked")
