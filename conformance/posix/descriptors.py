# Vectored calls spread and join buffers, and new descriptors are not inherited.
# level: detail
# needs: bytes, import posix, builtin bytearray
# exercises: os_readv_impl
# since: 3.9
import posix

reader, writer = posix.pipe()
print(posix.writev(writer, [b"ab", bytearray(b"cde")]))
buffers = [bytearray(1), bytearray(3), bytearray(3)]
print(posix.readv(reader, buffers), buffers)
copy = posix.dup(reader)
print(posix.get_inheritable(copy), posix.get_inheritable(posix.dup2(reader, copy)))
posix.set_blocking(reader, False)
posix.read(reader, 1)
