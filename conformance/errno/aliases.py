# Where two names share a number, errorcode has CPython's choice.
# level: detail
# needs: import errno
# exercises: errno_exec
# since: 3.9
import errno
print(errno.errorcode[errno.EWOULDBLOCK], errno.errorcode[errno.EDEADLK], errno.errorcode[errno.EOPNOTSUPP])
