# A class can export a buffer.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, with, bytes, builtin Exception, builtin bytes, builtin eval, builtin memoryview, builtin repr, builtin type
# exercises: slot_bf_getbuffer
# since: 3.12
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A:
    def __buffer__(self, flags): return memoryview(b'abc')
    def __release_buffer__(self, view): print('released', bytes(view))
class Bad:
    def __buffer__(self, flags): return b''
with memoryview(A()) as view:
    print(view[1])
attempt("memoryview(Bad())", "bytes(b'xy'.__buffer__(0))")
