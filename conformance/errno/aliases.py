# Where two names share a number, errorcode has CPython's choice.
# level: detail
# needs:
# exercises: errno_exec
# since:
import errno
print(errno.errorcode[errno.EWOULDBLOCK], errno.errorcode[errno.EDEADLK], errno.errorcode[errno.EOPNOTSUPP])
