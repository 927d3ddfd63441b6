# `__release_buffer__` recognises its own views, even once they are released.
# level: detail
# needs: exceptions, bytes, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: PyBuffer_Release
# since: 3.12
data = bytearray(b"ab")
own, foreign = memoryview(data), memoryview(b"ab")
foreign.release()
for view in own, own, foreign:
    try:
        print(data.__release_buffer__(view))
    except ValueError as error:
        print(error)
