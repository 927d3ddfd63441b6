# An append that an export forbids allocates nothing.
# level: detail
# needs: exceptions, with, bytes, builtin BufferError, builtin bytearray, builtin memoryview
# exercises: bytearray_append_impl, bytearray_resize_lock_held
# since: 3.9
data = bytearray(b"abc")
with memoryview(data):
    try:
        data.append(1)
    except BufferError as error:
        print(error)
    print(data.__alloc__(), data)
