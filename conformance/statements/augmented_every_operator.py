# Each augmented operator has its own in-place method.
# level: language
# needs: lambda, default-arguments, classes, matmul, f-strings, builtin setattr
# exercises: binary_iop1
# since: 3.9
class Log:
    pass
for name in "add sub mul matmul truediv floordiv mod pow lshift rshift and or xor".split():
    setattr(Log, f"__i{name}__", lambda self, other, name=name: print(name) or self)
x = Log()
x += 1; x -= 1; x *= 1; x @= 1; x /= 1; x //= 1; x %= 1
x **= 1; x <<= 1; x >>= 1; x &= 1; x |= 1; x ^= 1
