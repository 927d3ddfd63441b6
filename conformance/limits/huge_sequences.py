# Repeating a sequence past what memory can hold fails at once.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, big-ints, bytes, import _thread, builtin Exception, builtin bytearray, builtin range, builtin type
# exercises: list_repeat, tuple_repeat, unicode_repeat, bytes_repeat
# since: 3.9
from _limits import show

for sequence in [1, 2], (1, 2), "ab", b"ab", bytearray(b"ab"):
    for count in 1 << 50, 1 << 62, 1 << 64:
        show(sequence.__mul__, count)
