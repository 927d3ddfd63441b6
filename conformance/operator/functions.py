# Each function calls the special method of its operator.
# level: detail
# needs: lambda, default-arguments, comprehensions, bytes, f-strings, import _operator, builtin bytearray, builtin getattr, builtin type
# exercises: _operator_add_impl
# since: 3.9
import _operator
names = "add sub mul matmul floordiv truediv mod lshift rshift and xor or pow".split()
names += ["i" + name for name in names] + "eq ne lt le gt ge getitem".split()
C = type("C", (), {f"__{name}__": lambda self, other, name=name: name for name in names})
print([name for name in names if getattr(_operator, name + "_" * (name in ("and", "or")))(C(), 1) == name])
print(_operator.length_hint(C(), -4), _operator.countOf("aba", "a"), _operator._compare_digest(b"ab", bytearray(b"ab")))
