# errorcode maps each number back to a name that has that number.
# level: language
# needs: generator-expressions, import errno, builtin all, builtin getattr
# exercises: errno_exec
# since: 3.9
import errno
print(errno.errorcode[errno.ENOENT], errno.EAGAIN == errno.EWOULDBLOCK)
print(all(getattr(errno, name) == number for number, name in errno.errorcode.items()))
